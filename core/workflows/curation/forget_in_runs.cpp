#include "core/workflows/curation/forget_in_runs.h"

#include "core/evaluate/filter.h"
#include "core/project/reconcile.h"
#include "core/system/names.h"
#include "core/workflows/runs/run_outputs.h"
#include "core/workflows/runs/snapshot.h"

#include <QString>

#include "core/base/error.h"
#include <set>

namespace amble {
namespace {

bool isTheirs(const Snapshot& snapshot, const SnapshotWalk& walk, const PersonToForget& person) {
    const auto [first, end] = person.walks.equal_range(snapshot.videos.at(walk.id.video).hash);
    return walk.side != Side::Forgotten &&
           (normalName(labelOf(walk.labels, "person")) == person.name ||
            std::any_of(first, end, [&](const auto& theirs) {
                return sameWalk(walk.boxes, walk.frames, theirs.second, theirs.second.frames());
            }));
}

bool isFitted(const SnapshotWalk& walk) {
    return walk.side == Side::Train || walk.side == Side::Validation;
}

/// A video that others share keeps its hash, by which the project still finds it. Says whether anything changed.
bool eraseFromVideos(Snapshot& snapshot, const std::set<int>& theirs, const PersonToForget& person) {
    std::set<int> inUse;
    for (const SnapshotWalk& walk : snapshot.walks)
        if (walk.side != Side::Forgotten)
            inUse.insert(walk.id.video);
    const auto before = snapshot.videos;
    for (auto& [id, video] : snapshot.videos) {
        const bool shared = theirs.contains(id);
        if (shared && !inUse.contains(id))
            video = {.id = id, .name = forgottenName, .hash = "0"};
        if (person.isNamedIn(video.name, shared))
            video.name = withoutMentions(video.name, person.name, forgottenName);
        if (person.isNamedIn(video.absolutePath, shared) || person.isNamedIn(video.relativePath, shared))
            video.absolutePath = video.relativePath = withoutMentions(video.name, person.name, forgottenName);
    }
    return snapshot.videos != before;
}

/// Says whether anything changed.
bool eraseFromSummary(Run& run, const PersonToForget& person, const std::vector<std::string>& people) {
    bool changed = false;
    const auto set = [&](std::string& text, const std::string& value) {
        changed = std::exchange(text, value) != value || changed;
    };
    for (std::string* condition : {&run.split.testWhere, &run.split.trainWhere, &run.galleryWhere})
        set(*condition, conditionWithout(*condition, person, people));
    for (std::string* name : {&run.name, &run.contender})
        if (person.isNamedIn(*name))
            set(*name, withoutMentions(*name, person.name, forgottenName));
    for (Remark& remark : run.remarks)
        for (std::string& value : remark.values)
            if (remark.kind == Remark::Kind::Sentence)
                set(value, withoutMentions(value, person.name, forgottenName));
            else if (remark.label == "person" && normalName(value) == person.name)
                set(value, forgottenName);
    return changed;
}

} // namespace

bool PersonToForget::isNamedIn(const std::string& text, bool aboutThem) const {
    return mentions(text, name) &&
           (aboutThem || std::ranges::any_of(QString::fromStdString(name), [](QChar c) { return c.isLetter(); }));
}

bool wasFittedOn(const Run& run, const PersonToForget& person) {
    if (std::ranges::contains(run.forgotten, run.tokenOf(person.name)) ||
        (run.split.target == "person" && std::ranges::contains(run.classes, person.name, normalName)))
        return true;
    const Snapshot snapshot = Snapshot::load(run.folder, true);
    return std::ranges::any_of(snapshot.walks, [&](const SnapshotWalk& walk) {
        return isFitted(walk) && isTheirs(snapshot, walk, person);
    });
}

void eraseFromRun(Run& run, const PersonToForget& person) {
    Snapshot snapshot = Snapshot::load(run.folder, true);
    const std::vector<std::string> people = valuesOf(snapshot.items().labels, "person");
    std::set<std::size_t> places;
    std::set<int> videos;
    bool fitted = false;
    // The walks keep their places, since the outputs are in the same order.
    for (std::size_t i = 0; i < snapshot.walks.size(); ++i)
        if (SnapshotWalk& walk = snapshot.walks[i]; isTheirs(snapshot, walk, person)) {
            fitted = fitted || isFitted(walk);
            videos.insert(walk.id.video);
            places.insert(i);
            walk = {.id = walk.id, .frames = {0, 0}, .side = Side::Forgotten, .boxes = {0, {{{0, 0, 1, 1}}}}};
        }
    if (fitted)
        run.forgotten.push_back(run.tokenOf(person.name));
    // The snapshot goes last: until then, a forgetting that was cut short finds the walks again.
    if (eraseFromSummary(run, person, people) || fitted)
        run.save();
    if (!places.empty() && run.finished && !run.meanAveragePrecision)
        RunOutputs::erase(run, snapshot.walks.size(), places);
    if (eraseFromVideos(snapshot, videos, person) || !places.empty())
        snapshot.save(run.folder);
}

std::string conditionWithout(const std::string& condition, const PersonToForget& person,
                             const std::vector<std::string>& people) {
    try {
        return Filter::without(condition, "person", person.name, people);
    } catch (const Error&) {
        return person.isNamedIn(condition) ? "" : condition;
    }
}

} // namespace amble
