#include "app/cli/commands.h"
#include "app/cli/score_report.h"
#include "app/cli/window_program.h"
#include "core/base/error.h"
#include "core/methods/model_store.h"
#include "core/system/files.h"
#include "core/workflows/extraction/cache_upkeep.h"
#include "core/workflows/reports/score_tables.h"
#include "core/workflows/runs/run_upkeep.h"
#include "core/workflows/training/compare.h"
#include "core/workflows/training/distributed.h"

namespace amble {
namespace {

struct TrainArguments {
    Path project;
    TrainOptions options;
    std::string resume;
    bool distributed = false;
};

void trainRun(const TrainArguments& arguments, Console& console) {
    std::string name;
    const auto listener = [&](const Run& run) { name = run.name; };
    const auto sayHowToGoOn = [&] {
        if (!name.empty())
            console.note(std::format("To go on: amble train {} --resume {}", toText(arguments.project), name));
    };
    try {
        const auto done =
            trainTogether(arguments.distributed ? ProcessGroup::join() : ProcessGroup(), arguments.project,
                          arguments.options, arguments.resume, console.progress(), listener);
        if (!done)
            return;
        const Run& run = *done;
        const bool fitted = !run.curve.empty();
        console.result({{"run", run.name},
                        {"seconds", run.seconds},
                        {"samples_per_second", run.samplesPerSecond},
                        {"map", run.meanAveragePrecision.value_or(NAN)},
                        {"parameters", run.parameters},
                        {"device", run.device},
                        {"steps", fitted ? int(run.curve.back().step) : 0},
                        {"first_loss", fitted ? run.curve.front().loss : NAN},
                        {"last_loss", fitted ? run.curve.back().loss : NAN}},
                       std::format("Trained {} in {}. {}\n", run.name, describeDuration(run.seconds),
                                   run.split.tests() ? std::format("`amble evaluate {}` shows its scores.",
                                                                   toText(arguments.project))
                                                     : "It was trained on everything, so it has no score."));
    } catch (const Stopped&) {
        sayHowToGoOn();
        throw;
    } catch (const Error& failure) {
        if (failure.fault() == Fault::Conflict) // the job has lost a process
            sayHowToGoOn();
        throw;
    }
}

struct EvaluateArguments {
    Path project;
    std::string run;
    EvaluateOptions options;
    ScoreTables tables;
    std::string protocolTable;
};

void evaluate(const EvaluateArguments& arguments, Console& console) {
    Project project(arguments.project);
    const Run run = Run::find(project, arguments.run);
    if (run.meanAveragePrecision) {
        const std::string detector = toText(run.folder.filename());
        console.result({{"run", run.name},
                        {"map", *run.meanAveragePrecision},
                        {"detector", detector},
                        {"studies", run.studies},
                        {"remarks", describe(run.remarks)}},
                       std::format("{}\nmAP {:.2f}. To use it: amble extract {} --detector {}\n",
                                   columns(run.studies.at("Detection")), *run.meanAveragePrecision,
                                   toText(arguments.project), detector));
        return;
    }
    Evaluation evaluation(run, arguments.options, console.progress());
    if (!arguments.protocolTable.empty()) {
        if (!evaluation.crossView)
            throw Error(Fault::Usage, "The run {} follows no protocol across views. Train it with --protocol.",
                        run.name);
        const std::vector<Row> rows = evaluation.crossView->table(run.name);
        console.result(rows, arguments.protocolTable == "csv" ? formatCsv(rows, false) : formatLatex(rows));
        return;
    }
    const bool changed = dataChangedSince(project, evaluation.run);
    if (changed)
        evaluation.remarks.push_back({Remark::Kind::DataChanged});
    Json json = console.json ? scoresAsJson(evaluation, arguments.tables) : Json();
    json["data_changed"] = changed;
    console.result(json, console.json ? "" : scoresAsText(evaluation, arguments.tables));
}

struct ReportArguments {
    Path project;
    Path file;
    std::vector<std::string> runs;
    std::string galleryWhere;
};

void report(const ReportArguments& arguments, Console& console) {
    if (lowerAscii(toText(arguments.file.extension())) == ".csv") {
        const Project project(arguments.project);
        std::vector<Row> all;
        for (const std::string& name : arguments.runs.empty() ? std::vector<std::string>(1) : arguments.runs) {
            const Evaluation evaluation(Run::find(project, name), {.galleryWhere = arguments.galleryWhere},
                                        console.progress());
            std::vector<Row> rows = walkTable(evaluation);
            for (std::size_t i = 0; i < rows.size() && arguments.runs.size() > 1; ++i)
                rows[i].insert(rows[i].begin(), i == 0 ? "Run" : evaluation.run.name);
            all.append_range(std::span(rows).subspan(all.empty() ? 0 : 1));
        }
        writeFile(arguments.file, formatCsv(all));
    } else {
        drawReport(arguments.project, arguments.file, arguments.runs, arguments.galleryWhere);
    }
    console.result({{"file", toText(arguments.file)}}, std::format("Wrote {}.\n", toText(arguments.file)));
}

struct RunsArguments {
    Path project;
    std::vector<std::string> rename;
    std::string toDelete;
};

void listRuns(const RunsArguments& arguments, Console& console) {
    Project project(arguments.project);
    if (!arguments.rename.empty())
        renameRun(project, Run::find(project, arguments.rename[0]).folder, arguments.rename[1]);
    if (!arguments.toDelete.empty()) {
        deleteRun(project, Run::find(project, arguments.toDelete).folder);
        pruneCache(project, console.progress());
    }
    std::vector<std::string> problems;
    Json list = Json::array();
    std::vector<Row> rows{{"run", "recipe", "target", "test side", "started", "state", "folder"}};
    for (const Run& run : Run::all(project, &problems)) {
        list.push_back({{"run", run.name},
                        {"recipe", run.recipe},
                        {"target", run.split.target},
                        {"started", run.started},
                        {"finished", run.finished},
                        {"folder", toText(run.folder)}});
        rows.push_back({run.name, run.recipe, run.split.target, describe(run.split), run.started,
                        run.finished ? "finished" : "unfinished", toText(run.folder.filename())});
    }
    console.problems(problems);
    console.result(list, columns(rows));
}

void listRecipes(const std::string& name, Console& console) {
    if (!name.empty()) {
        const Recipe recipe = Recipe::load(name);
        console.result({{"name", recipe.name}, {"toml", recipe.text()}}, recipe.text());
        return;
    }
    Json list = Json::array();
    std::vector<Row> rows;
    for (const std::string& each : Recipe::names()) {
        const Recipe recipe = Recipe::load(each);
        const auto missing = missingFiles(recipe.models());
        list.push_back(
            {{"name", each}, {"ready", missing.empty()}, {"missing", missing}, {"summary", recipe.summary}});
        rows.push_back({each, recipe.summary + (missing.empty() ? "" : " Needs " + join(missing) + ".")});
    }
    console.result(list, columns(rows));
}

} // namespace

void addTrainOptions(CLI::App& command, TrainOptions& options) {
    SplitOptions& split = options.split;
    command.add_option("--target", split.target, "The label to predict")->capture_default_str();
    command.add_option("--test-where", split.testWhere,
                       "Test on these walks, as in scenario=d3 or 'view=0,180 & person=075..124'");
    command.add_option("--train-where", split.trainWhere, "Train only on these walks");
    command
        .add_option_function<std::string>(
            "--protocol", [&options](const std::string& name) { applyProtocol(name, options); },
            "Split and match as is usual for a data set; named as its layout")
        ->excludes("--test-where", "--train-where");
    command
        .add_option("--test-share", split.testShare,
                    "Without --test-where, the share to test on; 0 trains on everything")
        ->capture_default_str();
    command.add_option_function<std::string>(
        "--split", [&split](const std::string& name) { split.grouping = groupingNamed(name); },
        join(groupingNames()) + "; the first is the default");
    addFittingOptions(command, options);
}

void addFittingOptions(CLI::App& command, TrainOptions& options) {
    command.add_option("--seed", options.split.seed, "Seeds the split and the training")->capture_default_str();
    command.add_option("--steps", options.mostSteps, "The most steps of each fitting stage")
        ->check(CLI::PositiveNumber);
    command.add_option("--device", options.device, "auto, cpu or cuda")->capture_default_str();
    addSetOption(command, options.settings, "Change a setting of the recipe, as in training.epochs=10");
}

void addByOption(CLI::App& command, std::vector<std::string>& labels) {
    command.add_option("--by", labels, "Add scores for each value of a label")
        ->transform(lowerAscii)
        ->allow_extra_args(false);
}

void addLearningCommands(Commands& commands) {
    {
        auto [command, arguments] = commands.add("train", "Train a recipe on a split of the walks",
                                                 "study --test-where scenario=d3", trainRun);
        addProjectOption(command, arguments.project);
        command.add_option("--recipe", arguments.options.recipe, "A name from `amble recipes`, or a .toml file")
            ->capture_default_str();
        command.add_option("--name", arguments.options.name, "The run's name");
        addTrainOptions(command, arguments.options);
        addDistributedFlag(command, arguments.distributed);
        CLI::Option* resume =
            command.add_option("--resume", arguments.resume, "Go on with the stopped run of this name");
        for (const char* fixed : {"--recipe", "--name", "--target", "--test-where", "--train-where", "--test-share",
                                  "--split", "--seed", "--steps", "--set", "--protocol"})
            resume->excludes(fixed);
    }
    {
        auto [command, arguments] =
            commands.add("evaluate", "Score a run on its test walks", "study --by view", evaluate);
        addProjectOption(command, arguments.project);
        command.add_option("RUN", arguments.run, "The latest finished run by default");
        command.add_flag("--gallery", arguments.options.gallery,
                         "Match to the training walks, in place of asking the classifier");
        command.add_option("--gallery-where", arguments.options.galleryWhere, "Match to these walks");
        command
            .add_option("--protocol-table", arguments.protocolTable,
                        "Print only the protocol's table, as csv or latex")
            ->transform(CLI::IsMember({"csv", "latex"}, CLI::ignore_case));
        command.add_option("--probe-where", arguments.options.probeWhere, "Score only these test walks");
        addByOption(command, arguments.tables.by);
        command
            .add_option("--across", arguments.tables.across, "Add a table of probes against galleries by a label")
            ->transform(lowerAscii);
    }
    {
        auto [command, arguments] =
            commands.add("report", "Write a run's scores for others to read", "study report.pdf", report);
        addProjectOption(command, arguments.project);
        command.add_option("OUT", arguments.file, "An .html or .pdf report, or a .csv table of every test walk")
            ->required();
        command.add_option("RUN", arguments.runs,
                           "The latest finished run by default; further runs are compared with the first");
        command.add_option("--gallery-where", arguments.galleryWhere, "Match to these walks");
    }
    {
        auto [command, arguments] =
            commands.add("runs", "List a project's runs, or rename or delete one", "study", listRuns);
        addProjectOption(command, arguments.project);
        command.add_option("--rename", arguments.rename, "A run, and its new name")->expected(2);
        command.add_option("--delete", arguments.toDelete, "A run to delete for good");
    }
    {
        auto [command, name] = commands.add("recipes", "List the recipes, or print one to copy and edit",
                                            "default > mine.toml", listRecipes);
        command.add_option("NAME", name, "The recipe to print");
    }
}

} // namespace amble
