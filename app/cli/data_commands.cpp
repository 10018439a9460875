#include "app/cli/commands.h"
#include "core/base/error.h"
#include "core/workflows/extraction/cache_upkeep.h"
#include "core/workflows/library/import.h"
#include "core/workflows/training/distributed.h"

namespace amble {
namespace {

struct ImportArguments {
    Path project;
    ImportOptions options;
};

void importVideos(const ImportArguments& arguments, Console& console) {
    const ImportPlan plan = planImport(arguments.options, console.progress());
    if (plan.items.empty())
        throw Error(Fault::Missing, "{}", join(plan.problems, "\n"));
    Project project(arguments.project, Project::Mode::OpenOrCreate);
    const ImportResult result = runImport(project, plan, console.progress());
    console.problems(result.problems);
    console.result({{"added", result.added}, {"known", result.known}, {"problems", result.problems}},
                   std::format("Added {} video(s); {} already in the project.\n", result.added, result.known));
}

struct ExtractArguments {
    Path project;
    ExtractOptions options;
    bool distributed = false;
};

void extract(const ExtractArguments& arguments, Console& console) {
    if (!arguments.distributed && !arguments.options.settings.contains("detector") &&
        !Project(arguments.project).holdsOnlySilhouettes())
        getDefaultModels(console);
    const auto done = extractTogether(arguments.distributed ? ProcessGroup::join() : ProcessGroup(),
                                      arguments.project, arguments.options, console.progress());
    if (!done)
        return;
    const ExtractResult& result = *done;
    console.problems(result.problems);
    console.result({{"frames", result.frames},
                    {"walks", result.walks},
                    {"seconds", result.seconds},
                    {"videos", result.videos},
                    {"detector", result.detector},
                    {"flow", result.flow},
                    {"problems", result.problems}},
                   std::format("Searched {} frames of {} video(s) with {} in {}. The project has {} walks.\n",
                               result.frames, result.videos, result.detector, describeDuration(result.seconds),
                               result.walks));
}

void listWalks(const Path& folder, Console& console) {
    const Catalogue catalogue = Project(folder).catalogue();
    Json list = Json::array();
    std::vector<std::vector<std::string>> rows{{"video", "first", "last", "track", "labels"}};
    for (const WalkId id : catalogue.walks()) {
        const VideoRecord& video = catalogue.videos.at(id.video).record;
        const Walk& walk = catalogue.walk(id);
        const Labels labels = catalogue.labels(id);
        list.push_back({{"video", video.name},
                        {"first_frame", walk.frames.first},
                        {"last_frame", walk.frames.last},
                        {"labels", labels},
                        {"track", walk.track},
                        {"excluded", walk.excluded},
                        {"extracted_with", video.extractedWith}});
        rows.push_back({video.name, std::to_string(walk.frames.first), std::to_string(walk.frames.last),
                        std::to_string(walk.track), describe(labels) + (walk.excluded ? " (excluded)" : "")});
    }
    console.result(list, columns(rows));
}

void tidyCache(const Path& folder, Console& console) {
    Project project(folder);
    const CacheSize size = pruneCache(project, console.progress());
    console.result({{"bytes", size.kept}, {"freed_bytes", size.freed}},
                   std::format("The cache holds {:.1f} MB, after dropping {:.1f} MB that nothing uses.\n",
                               double(size.kept) / 1e6, double(size.freed) / 1e6));
}

struct RemoveArguments {
    Path project;
    std::string name;
};

void removeVideo(const RemoveArguments& arguments, Console& console) {
    Project project(arguments.project);
    const VideoRecord video = project.videoNamed(arguments.name);
    project.remove(video);
    console.result({{"removed", video.name}}, std::format("Removed {}. Its file is untouched.\n", video.name));
}

} // namespace

void addDataCommands(Commands& commands) {
    {
        auto [command, arguments] = commands.add("import", "Add videos to a project, making it if needed",
                                                 "study videos --pattern '{person}_{view}*'", importVideos);
        ImportOptions& options = arguments.options;
        addProjectOption(command, arguments.project);
        command
            .add_option("PATH", options.paths,
                        "Videos, folders of frames or silhouettes, or folders that hold these")
            ->required();
        command.add_option("--pattern", options.pattern, "Read labels from each name, without its extension");
        command.add_option("--layout", options.layout,
                           "Read labels as a data set names them: " + join(layoutNames()));
        command.add_option("--labels", options.labelTable,
                           "Read labels from a CSV, TSV or xlsx table with a video column");
        command.add_option("--fps", options.fps, "The true frame rate, in place of what the files say");
    }
    {
        auto [command, arguments] = commands.add("extract", "Find tracks and walks, and compute their flow regions",
                                                 "study --detector motion", extract);
        auto& settings = arguments.options.settings;
        addProjectOption(command, arguments.project);
        command.add_option_function<std::string>(
            "--detector", [&settings](const std::string& name) { settings["detector"] = name; },
            join(namesOf(detectors())));
        command.add_option_function<std::string>(
            "--flow", [&settings](const std::string& name) { settings["flow"] = name; },
            join(namesOf(flowMethods())));
        addSetOption(command, settings,
                     "threshold, detections_per_second, least_speed, margin or mask. The project keeps them");
        addDistributedFlag(command, arguments.distributed);
        command.add_flag("--again", arguments.options.again,
                         "Also search videos that were extracted with these settings");
    }
    {
        auto [command, project] = commands.add("walks", "List the walks and their labels", "study", listWalks);
        addProjectOption(command, project);
    }
    {
        auto [command, project] =
            commands.add("cache", "Drop what nothing uses from the cache, and print its size", "study", tidyCache);
        addProjectOption(command, project);
    }
    {
        auto [command, arguments] = commands.add(
            "remove", "Take a video, its tracks and its labels out of a project", "study walk.mp4", removeVideo);
        addProjectOption(command, arguments.project);
        command.add_option("VIDEO", arguments.name, "Its name in the project")->required();
    }
}

} // namespace amble
