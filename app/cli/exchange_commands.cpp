#include "app/cli/commands.h"
#include "core/exchange/marks.h"
#include "core/workflows/transfer/export.h"
#include "core/workflows/transfer/import_boxes.h"
#include "core/workflows/transfer/model_file.h"

#include <nlohmann/json.hpp>

#include <format>

namespace amble {
namespace {

struct ExchangeArguments {
    Path project;
    ExportOptions out;
    ImportBoxesOptions in;
};

void exportProject(const ExchangeArguments& arguments, Console& console) {
    Project project(arguments.project);
    const ExportResult result = runExport(project, arguments.out, console.progress());
    if (!result.run.empty()) {
        console.result({{"run", result.run}, {"file", toText(arguments.out.folder)}},
                       std::format("Wrote the run {} to {}.\n", result.run, toText(arguments.out.folder)));
        return;
    }
    console.problems(result.problems);
    console.result(
        {{"videos", result.videos}, {"left_out", result.leftOut}, {"problems", result.problems}},
        std::format("Wrote {} video(s) to {}. {}\n", result.videos, toText(arguments.out.folder), result.leftOut));
}

void importModel(const ExchangeArguments& arguments, Console& console) {
    ModelToImport model(arguments.in.path); // first, so that a bad file makes no project
    const Run run = std::move(model).addTo(Project(arguments.project, Project::Mode::OpenOrCreate));
    console.result({{"run", run.name}}, std::format("The model is now the run {}.\n", run.name));
}

void importBoxes(const ExchangeArguments& arguments, Console& console) {
    Project project(arguments.project);
    const ImportBoxesResult result = runImportBoxes(project, arguments.in, console.progress());
    console.problems(result.problems);
    console.result({{"videos", result.videos},
                    {"tracks", result.tracks},
                    {"boxes", result.boxes},
                    {"problems", result.problems}},
                   std::format("Imported {} boxes in {} track(s) of {} video(s).\n", result.boxes, result.tracks,
                               result.videos));
}

} // namespace

void addExchangeCommands(Commands& commands) {
    {
        auto [command, arguments] = commands.add("import-model", "Make an exported model a project's latest run",
                                                 "study lab.amble", importModel);
        addProjectOption(command, arguments.project);
        command.add_option("FILE", arguments.in.path, "From `amble export --format model`")->required();
    }
    {
        auto [command, arguments] = commands.add("import-boxes", "Take tracks and labels from another tool's files",
                                                 "study annotations.xml --video hall.mp4", importBoxes);
        ImportBoxesOptions& options = arguments.in;
        addProjectOption(command, arguments.project);
        command.add_option("PATH", options.path, "A file, or a folder of them")->required();
        command.add_option("--format", options.format,
                           join(namesOf(boxFormats())) + "; found from the files by default");
        command.add_option("--video", options.video, "The video that they are of; found by name by default");
        command.add_option("--class", options.classes, "A class that is people; * for all")
            ->allow_extra_args(false);
        command.add_option("--count-from", options.countFrom, "The number that the files give the first frame")
            ->check(CLI::Range(0, 1));
        command.add_flag("--replace", options.replace, "Also replace tracks that you have edited");
    }
    {
        auto [command, arguments] =
            commands.add("export", "Write tracks, regions, embeddings or a model for other tools",
                         "study out --format cvat", exportProject);
        ExportOptions& options = arguments.out;
        addProjectOption(command, arguments.project);
        command.add_option("OUT", options.folder, "The folder to write; for a model, the file")->required();
        command.add_option("--format", options.format, join(exportFormatNames()))->capture_default_str();
        command.add_flag("--images", options.images, "With boxes, also write the frames");
        command.add_option("--recipe", options.recipe, "Write the regions or silhouettes that this recipe sees");
        command.add_option("--run", options.run,
                           "Write this run's embeddings, templates or model; the latest by default");
    }
}

} // namespace amble
