#include "app/cli/commands.h"
#include "core/workflows/training/experiment.h"

namespace amble {
namespace {

struct ReproduceArguments {
    Path project;
    ExperimentOptions options;
    std::string only;
};

Json asJson(const Experiment& experiment, const std::optional<Contender>& contender) {
    if (!contender)
        return nullptr;
    const Rate first = contender->rankRate(1);
    Json runs = Json::array();
    for (const Evaluation& fold : contender->folds)
        runs.push_back(fold.run.name);
    return {{"score", scoreOf(experiment, *contender)},  {"rank1", first.value},
            {"rank1_interval", {first.low, first.high}}, {"probes", first.count},
            {"seconds", contender->seconds()},           {"runs", runs}};
}

void reproduce(const ReproduceArguments& arguments, Console& console) {
    ExperimentOptions options = arguments.options;
    options.asInPaper = arguments.only != "honest";
    options.honest = arguments.only != "paper";
    const Experiment& experiment = Experiment::named(options.experiment);
    Project project(arguments.project);
    const std::vector<ExperimentRow> rows = runExperiment(project, options, console.progress());
    Json list = Json::array();
    for (const ExperimentRow& row : rows)
        list.push_back({{"name", row.name},
                        {"published", row.published.empty() ? Json() : Json::parse(row.published)},
                        {"paper", asJson(experiment, row.asInPaper)},
                        {"honest", asJson(experiment, row.honest)}});
    console.result(list, experiment.summary + "\n\n" + columns(experimentTable(experiment, rows)));
}

} // namespace

void addReproduceCommand(Commands& commands) {
    auto [command, arguments] = commands.add(
        "reproduce", "Run a paper's experiment, and set its figures beside ours", "casia-b wrn-casia-b", reproduce);
    addProjectOption(command, arguments.project);
    command.add_option("EXPERIMENT", arguments.options.experiment, join(namesOf(Experiment::all())))->required();
    command
        .add_option("--recipe", arguments.options.recipes,
                    "Run this recipe in place of the experiment's; repeatable")
        ->allow_extra_args(false);
    command.add_option("--where", arguments.options.where, "Use these walks in place of the experiment's");
    command.add_option("--only", arguments.only, "Run one of the two splits")
        ->transform(CLI::IsMember({"paper", "honest"}, CLI::ignore_case));
    addFittingOptions(command, arguments.options.common);
}

} // namespace amble
