#include "core/workflows/recognition/recognise.h"

#include "core/base/error.h"
#include "core/system/names.h"
#include "core/workflows/library/open_video.h"
#include "core/workflows/runs/snapshot.h"

#include <ranges>

namespace amble {
namespace {

/// The walks that can be one person's. A brief one beside a longer one is a passer-by or a false detection.
std::vector<const ObservedWalk*> walksToEnrol(const ObservedVideo& video, std::optional<int> track) {
    std::vector<const ObservedWalk*> usable;
    const ObservedWalk* poor = nullptr;
    for (const ObservedWalk& walk : video.walks) {
        if (track.value_or(walk.track) != walk.track)
            continue;
        if (walk.embedding.usable())
            usable.push_back(&walk);
        else if (walk.embedding.quality.poor())
            poor = &walk;
    }
    if (usable.empty() && poor)
        throw Error(Fault::BadInput, "{} has no walk that is good enough to enrol: {}.", video.record.name,
                    describe(poor->embedding.quality.flaw));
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

/// Cameras number their files alike, so a name that several videos share gives way to the path.
ImportPlan withDistinctNames(ImportPlan plan) {
    std::map<std::string, int> counts;
    for (const auto& item : plan.items)
        ++counts[item.source.name];
    for (auto& item : plan.items)
        if (counts.at(item.source.name) > 1)
            item.source.name = toText(item.source.path);
    return plan;
}

} // namespace

Run runToRecogniseWith(const Project& project, const std::string& name) {
    std::vector<std::string> unreadable;
    const std::vector<Run> runs = Run::all(project, &unreadable);
    if (lowerAscii(name) == Recipe::starterName && !std::ranges::contains(runs, name, &Run::name))
        return Run::starter();
    // A run that cannot be read may be the one that is meant, and finding it then says so.
    if (!name.empty() || !unreadable.empty())
        if (Run found = Run::find(project, name); !name.empty() || found.namesPeople())
            return found;
    const auto latest = std::ranges::find_last_if(runs, &Run::namesPeople);
    return latest.empty() ? Run::starter() : latest.front();
}

std::string consentReminder(Project& project) {
    constexpr auto settingName = "consent_reminded";
    if (!project.setting(settingName).empty())
        return {};
    project.setSetting(settingName, "yes");
    return phrase(
        "A walk is biometric data. Enrol people only with their consent, and forget them when they withdraw it.");
}

EnrolmentChange renameEnrolled(Project& project, const std::vector<int>& ids, const std::string& person) {
    return Enrolments(project).rename(ids, checkedName(person));
}

EnrolResult enrolLabelled(Project& project, const std::string& run, Progress& progress) {
    const Embedder embedder(runToRecogniseWith(project, run));
    std::vector<ObservedVideo> videos;
    std::vector<std::string> people; // by the number that a walk carries as its track's
    const auto scratch = std::make_shared<QTemporaryDir>();
    const Snapshot snapshot = Snapshot::of(project);
    for (const SnapshotWalk& walk : snapshot.walks) {
        if (!walk.labels.contains("person"))
            continue;
        if (videos.empty() || videos.back().record.id != walk.id.video)
            videos.push_back({.record = snapshot.videos.at(walk.id.video), .scratch = scratch});
        videos.back().walks.push_back({int(people.size()), walk.boxes});
        people.push_back(walk.labels.at("person"));
    }
    if (people.empty())
        throw Error(Fault::Missing, "No walk has the label '{}'.", "person");
    observe(project, embedder, videos, true, progress);
    EnrolResult result;
    project.atomically([&] {
        for (const ObservedVideo& video : videos) {
            if (video.problem)
                result.problems.push_back(*video.problem);
            for (const ObservedWalk& walk : video.walks)
                if (walk.embedding.usable()) {
                    result.undo.join(enrol(project, embedder, people[walk.track], video.record, walk));
                    ++result.walks;
                }
        }
    });
    if (const int left = int(people.size()) - result.walks; left > 0)
        progress.note(phrase("{} walk(s) are too short or poor to enrol.", left));
    return result;
}

EnrolmentChange enrol(Project& project, const Embedder& embedder, const std::string& person,
                      const VideoRecord& video, const ObservedWalk& walk) {
    return Enrolments(project).add({{0, checkedName(person), video, walk.boxes},
                                    walk.clip,
                                    {{embedder.run.identity(), walk.embedding.mean()}}});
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
                        result.undo.join(enrol(project, embedder, person, video.record, *walk));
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
    const ImportPlan plan = withDistinctNames(planImport(options.sources, progress));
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
