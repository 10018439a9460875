#include "core/workflows/curation/forget.h"

#include "core/base/error.h"
#include "core/project/edits.h"
#include "core/project/enrolments.h"
#include "core/project/reconcile.h"
#include "core/workflows/runs/run_outputs.h"
#include "core/workflows/runs/snapshot.h"

#include <set>

namespace amble {
namespace {

/// Takes the person out of a video's annotation. Their tracks stay as deleted ones, which extraction does not bring
/// back. Returns how many walks were theirs.
int strike(Annotation& annotation, const std::string& person) {
    std::set<int> tracks;
    const auto count = std::erase_if(annotation.walks, [&](const auto& entry) {
        const bool theirs = labelOf(mergedLabels(annotation.labels, entry.second.labels), "person") == person;
        if (theirs)
            tracks.insert(entry.second.track);
        return theirs;
    });
    for (auto& [number, walk] : annotation.walks) {
        if (walk.conflict.contains("'" + person + "'"))
            walk.conflict.clear();
        if (tracks.erase(walk.track) > 0)
            annotation.tracks.at(walk.track).edited = true;
    }
    for (const int track : tracks)
        edits::deleteTrack(annotation, track);
    if (labelOf(annotation.labels, "person") == person)
        annotation.labels.erase("person");
    return int(count);
}

/// The boxes of walks, by the hash of their video.
using WalksByVideo = std::multimap<std::string, Track>;

/// A run's walks keep their places, since its outputs are in the same order. Returns whether any was the person's.
bool strike(const Run& run, const std::string& person, const WalksByVideo& theirWalks, bool& fitted) {
    Snapshot snapshot = Snapshot::load(run.folder, true);
    std::set<std::size_t> places;
    std::set<int> videos;
    for (std::size_t i = 0; i < snapshot.walks.size(); ++i) {
        SnapshotWalk& walk = snapshot.walks[i];
        const auto [first, end] = theirWalks.equal_range(snapshot.videos.at(walk.id.video).hash);
        if (labelOf(walk.labels, "person") != person && std::none_of(first, end, [&](const auto& theirs) {
                return sameWalk(walk.boxes, walk.frames, theirs.second, theirs.second.frames());
            }))
            continue;
        fitted = fitted || walk.side == Side::Train || walk.side == Side::Validation;
        videos.insert(walk.id.video);
        walk = {.id = walk.id, .frames = {0, 0}, .side = Side::Forgotten, .boxes = {0, {{{0, 0, 1, 1}}}}};
        places.insert(i);
    }
    if (videos.empty())
        return false;
    for (const SnapshotWalk& walk : snapshot.walks)
        if (walk.side != Side::Forgotten)
            videos.erase(walk.id.video);
    for (const int video : videos)
        snapshot.videos[video] = {.id = video, .name = "(forgotten)", .hash = "0"};
    if (run.finished && !run.meanAveragePrecision)
        RunOutputs::erase(run, snapshot.walks.size(), places);
    snapshot.save(run.folder);
    return true;
}

} // namespace

Forgotten forgetPerson(Project& project, const std::string& person, bool deleteRuns) {
    if (trimmed(person).empty())
        throw Error(Fault::Usage, "Name the person to forget.");
    const Catalogue catalogue = project.catalogue();
    std::set<int> videos;
    WalksByVideo theirWalks; // a run may know them by an earlier label or by none, and cut otherwise
    for (const auto& [id, video] : catalogue.videos) {
        if (labelOf(video.annotation.labels, "person") == person)
            videos.insert(id);
        std::optional<Annotation> withBoxes;
        for (const auto& [number, walk] : video.annotation.walks)
            if (labelOf(catalogue.labels({id, number}), "person") == person) {
                videos.insert(id);
                if (!withBoxes)
                    withBoxes = project.annotation(id);
                theirWalks.emplace(video.record.hash, withBoxes->boxesOf(walk));
            }
    }

    // The database goes last, so that a forgetting which is cut short can be repeated.
    Forgotten result;
    bool known = !videos.empty();
    std::vector<std::string> unreadable;
    const std::vector<Run> runs = Run::all(project, &unreadable);
    if (!unreadable.empty())
        throw Error(Fault::BadInput, "{} It may hold {}, so delete that run's folder first.", unreadable.front(),
                    person);
    for (const Run& run : runs) {
        const auto lock = run.lock();
        bool fitted = run.wasTrainedOn(person);
        known = strike(run, person, theirWalks, fitted) || fitted || known;
        if (fitted)
            result.runs.push_back(run.name);
        if (fitted && deleteRuns)
            remove_all(run.folder);
    }
    for (const int video : videos)
        remove_all(project.cacheFolder(catalogue.videos.at(video).record));
    project.atomically([&] {
        result.enrolments = Enrolments(project).remove(person);
        for (const int video : videos) {
            bool onlyTheirs = false;
            project.edit(video, [&](Annotation& annotation) {
                result.walks += strike(annotation, person);
                onlyTheirs = annotation.walks.empty();
            });
            if (onlyTheirs) {
                project.remove(catalogue.videos.at(video).record);
                ++result.videos;
            }
        }
    });
    if (!known && result.enrolments == 0)
        throw Error(Fault::Missing, "The project has no person named '{}'.", person);
    project.purge();
    return result;
}

} // namespace amble
