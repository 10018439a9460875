#include "core/workflows/recognition/recognise.h"

#include "core/base/error.h"
#include "core/system/names.h"
#include "core/workflows/library/open_video.h"

#include <ranges>

namespace amble {
namespace {

/// The walks that can be one person's. A brief one beside a longer one is a passer-by or a false detection.
std::vector<const ObservedWalk*> walksToEnrol(const ObservedVideo& video, std::optional<int> track) {
    std::vector<const ObservedWalk*> usable;
    for (const ObservedWalk& walk : video.walks)
        if (!walk.embedding.windows.empty() && track.value_or(walk.track) == walk.track)
            usable.push_back(&walk);
    if (usable.empty())
        throw Error(Fault::BadInput, "{} has no walk{} of {} s or more in which the whole person is seen.",
                    video.record.name, track ? phrase(" on track {}", *track) : "", Embedder::leastSeconds);
    std::ranges::stable_sort(usable, std::greater(),
                             [](const ObservedWalk* walk) { return walk->boxes.boxes.size(); });
    std::vector<const ObservedWalk*> alone;
    int kept = 0;
    int dropped = 0;
    for (const ObservedWalk* walk : usable) {
        const FrameRange frames = walk->boxes.frames();
        const bool beside = std::ranges::any_of(
            alone, [&](const ObservedWalk* other) { return frames.within(other->boxes.frames()).count() > 0; });
        (beside ? dropped : kept) += frames.count();
        if (!beside)
            alone.push_back(walk);
    }
    if (4 * dropped > kept)
        throw Error(Fault::BadInput,
                    "Several people walk at once in {}. Choose one by the track that `amble identify` lists "
                    "(--track), or enrol them from the picture in the window.",
                    video.record.name);
    return alone;
}

std::string checkedName(const std::string& person) {
    if (normalName(person).empty())
        throw Error(Fault::Usage, "An enrolled person needs a name.");
    return normalName(person);
}

} // namespace

Run runToRecogniseWith(const Project& project, const std::string& name) {
    Run latest = Run::find(project, name);
    if (name.empty() && !latest.namesPeople())
        for (const std::vector<Run> runs = Run::all(project); const Run& run : runs | std::views::reverse)
            if (run.namesPeople())
                return run;
    return latest;
}

EnrolmentChange enrol(Project& project, const Embedder& embedder, const std::string& person,
                      const VideoRecord& video, const ObservedWalk& walk) {
    return Enrolments(project).add(
        {{0, checkedName(person), video, walk.boxes}, walk.clip, {{embedder.identity(), walk.embedding.mean()}}});
}

EnrolResult runEnrol(Project& project, const RecogniseOptions& options, const std::string& person,
                     std::optional<int> track, Progress& progress) {
    checkedName(person);
    const Embedder embedder(runToRecogniseWith(project, options.run));
    const ImportPlan plan = planImport(options.sources, progress);
    std::vector<ObservedVideo> videos = videosToObserve(project, plan, progress);
    observe(project, embedder, videos, true, progress);
    EnrolResult result{.problems = plan.problems};
    project.atomically([&] {
        for (ObservedVideo& video : videos) {
            if (!video.problem)
                video.problem = tryOnVideo(video.record.name, [&] {
                    for (const ObservedWalk* walk : walksToEnrol(video, track)) {
                        enrol(project, embedder, person, video.record, *walk);
                        ++result.walks;
                    }
                });
            if (video.problem)
                result.problems.push_back(*video.problem);
        }
    });
    return result;
}

IdentifyResult runIdentify(Project& project, const RecogniseOptions& options, Progress& progress) {
    const Embedder embedder(runToRecogniseWith(project, options.run));
    const Gallery gallery(project, embedder, progress);
    if (gallery.leftOut().empty() && !caveatOf(gallery).empty())
        progress.note(caveatOf(gallery));
    const ImportPlan plan = planImport(options.sources, progress);
    std::vector<ObservedVideo> videos = videosToObserve(project, plan, progress);
    observe(project, embedder, videos, false, progress);
    IdentifyResult result{.problems = plan.problems};
    if (!gallery.leftOut().empty())
        result.problems.push_back(caveatOf(gallery));
    for (const ObservedVideo& video : videos) {
        if (video.problem)
            result.problems.push_back(*video.problem);
        else if (video.walks.empty())
            progress.note(phrase("{}: found nobody walking.", video.record.name));
        for (const ObservedWalk& walk : video.walks)
            result.walks.push_back(
                {video.record.name, walk.track, walk.boxes.frames(), gallery.judge(walk.embedding)});
    }
    return result;
}

} // namespace amble
