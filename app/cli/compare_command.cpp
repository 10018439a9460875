#include "app/cli/commands.h"
#include "app/cli/score_report.h"
#include "app/cli/window_program.h"
#include "core/system/files.h"
#include "core/workflows/reports/protocol.h"
#include "core/workflows/reports/score_tables.h"
#include "core/workflows/training/compare.h"

namespace amble {
namespace {

struct CompareArguments {
    Path project;
    CompareOptions options;

    ScoreTables tables;
    Path report;
};

void compare(const CompareArguments& arguments, Console& console) {
    Project project(arguments.project);
    const CompareOptions& options = arguments.options;
    const std::vector<Contender> contenders = runComparison(project, options, console.progress());

    Json list = Json::array();
    std::string details;
    std::vector<std::string> runs;
    for (const Contender& each : contenders) {
        const Rate first = each.rankRate(1);
        list.push_back({{"name", each.name},
                        {"rank1", first.value},
                        {"rank1_interval", {first.low, first.high}},
                        {"rank5", each.rankRate(5).value},
                        {"probes", first.count},
                        {"window_accuracy", each.windowAccuracy()},
                        {"seconds", each.seconds()}});
        for (const Evaluation& fold : each.folds) {
            ScoreTables tables = arguments.tables;
            if (const Protocol* protocol = Protocol::of(fold.run); protocol && (console.json || !fold.crossView))
                tables.across = protocol->across;
            if (console.json)
                list.back()["runs"].push_back(scoresAsJson(fold, tables));
            else if (const std::string text = extraTablesAsText(fold, tables); !text.empty())
                details += "\n" + fold.run.name + text;
            runs.push_back(fold.run.name);
        }
    }
    console.result(list, columns(contenderTable(contenders)) + details);
    if (!arguments.report.empty())
        drawReport(project.folder(), arguments.report, runs);
}

} // namespace

void addCompareCommand(Commands& commands) {
    auto [command, arguments] =
        commands.add("compare", "Train several recipes on one split, and tabulate their scores",
                     "study default gei fdf --folds 4 --report compared.pdf", compare);
    addProjectOption(command, arguments.project);
    command.add_option("RECIPE", arguments.options.recipes, "Names from `amble recipes`, or .toml files")
        ->required();
    addTrainOptions(command, arguments.options.common);
    command.add_option("--folds", arguments.options.common.split.folds, "Test each walk once, in this many folds")
        ->check(CLI::Range(2, 1000))
        ->excludes("--test-where", "--protocol");

    command.add_option("--vary", arguments.options.vary,
                       "Train with each value, as in windows.length=15,25,30 or test_share=0.3,0.5");
    addByOption(command, arguments.tables.by);
    command.add_option("--report", arguments.report, "Also write an .html or .pdf report with plots");
}

} // namespace amble
