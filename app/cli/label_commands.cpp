#include "app/cli/commands.h"
#include "core/base/error.h"
#include "core/project/edits.h"
#include "core/project/table.h"
#include "core/workflows/curation/label_advice.h"

#include <nlohmann/json.hpp>

namespace amble {
namespace {

struct LabelArguments {
    Path project;
    std::string video;
    std::vector<std::string> pairs;
    std::optional<int> frame;
    std::optional<int> track;
};

void label(const LabelArguments& arguments, Console& console) {
    Project project(arguments.project);
    const VideoRecord video = project.videoNamed(arguments.video);
    std::vector<int> walks;
    project.edit(video.id, [&](Annotation& annotation) {
        for (const auto& [number, walk] : annotation.walks)
            if (walk.frames.contains(arguments.frame.value_or(walk.frames.first)) &&
                arguments.track.value_or(walk.track) == walk.track)
                walks.push_back(number);
        const bool whole = !arguments.frame && !arguments.track;
        if (!whole && walks.empty())
            throw Error(Fault::Missing, "{} has no walk there. `amble walks` lists them.", video.name);
        if (!whole && !arguments.track && walks.size() > 1)
            throw Error(Fault::Usage, "Several people walk in that frame of {}. Add --track.", video.name);
        for (const std::string& pair : arguments.pairs) {
            const auto [name, value] = splitPair(pair);
            edits::labelWalks(annotation, walks, name, whole ? "" : value);
            if (whole)
                edits::setLabel(annotation.labels, name, value);
        }
    });
    console.result({{"walks", walks.size()}}, std::format("Labelled {} walk(s).\n", walks.size()));
}

Json placeOf(const Catalogue& catalogue, WalkId id) {
    const Walk& walk = catalogue.walk(id);
    return {{"video", catalogue.videos.at(id.video).record.name},
            {"first_frame", walk.frames.first},
            {"last_frame", walk.frames.last},
            {"track", walk.track}};
}

void review(const Path& folder, Console& console) {
    Project project(folder);
    const Catalogue catalogue = project.catalogue();
    Json list = Json::array();
    std::vector<Row> rows{{"problem", "video", "track", "frame", "detail"}};
    const std::vector<Finding> doubts = doubtLabels(project, console.progress());
    for (const Finding& finding : worstFirst(reviewProject(project, console.progress()), doubts)) {
        list.push_back(placeOf(catalogue, finding.walk));
        list.back().update({{"problem", describe(finding.doubt)},
                            {"frame", finding.frame},
                            {"severity", finding.severity},
                            {"detail", finding.detail}});
        rows.push_back({describe(finding.doubt), list.back()["video"], list.back()["track"].dump(),
                        std::to_string(finding.frame), finding.detail});
    }
    console.result(list, columns(rows));
}

void suggest(const Path& folder, Console& console) {
    Project project(folder);
    const Catalogue catalogue = project.catalogue();
    Json list = Json::array();
    std::vector<Row> rows{{"group", "seems to be", "score", "video", "first", "track"}};
    for (const Suggestion& group : suggestLabels(project, console.progress())) {
        list.push_back({{"person", group.person.empty() ? Json() : Json(group.person)}, {"score", group.score}});
        for (const WalkId id : group.walks) {
            const Json place = placeOf(catalogue, id);
            list.back()["walks"].push_back(place);
            rows.push_back({std::to_string(list.size()), group.person.empty() ? "(someone new)" : group.person,
                            std::format("{:.2f}", group.score), place["video"], place["first_frame"].dump(),
                            place["track"].dump()});
        }
    }
    console.result(list, columns(rows));
}

} // namespace

void addLabelCommands(Commands& commands) {
    {
        auto [command, arguments] = commands.add("label", "Label a video, or some of its walks",
                                                 "study hall.mp4 person=Ada --track 2", label);
        addProjectOption(command, arguments.project);
        command.add_option("VIDEO", arguments.video, "Its name in the project")->required();
        command.add_option("LABEL", arguments.pairs, "NAME=VALUE; an empty value removes the label")->required();
        command.add_option("--frame", arguments.frame, "Only the walk in this frame");
        command.add_option("--track", arguments.track, "Only the walks of this track");
    }
    {
        auto [command, project] =
            commands.add("review", "List the walks and labels that deserve a look, worst first", "study", review);
        addProjectOption(command, project);
    }
    {
        auto [command, project] =
            commands.add("suggest", "Group the unlabelled walks, and suggest who they are", "study", suggest);
        addProjectOption(command, project);
    }
}

} // namespace amble
