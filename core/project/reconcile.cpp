#include "core/project/reconcile.h"

#include "core/base/phrase.h"
#include "core/project/edits.h"

#include <ranges>
#include <set>

namespace amble {
namespace {

constexpr float samePerson = 0.4F;
constexpr int leastFrames = 10;

/// In how many frames of `range` the two tracks are on one person.
int framesTogether(const Track& a, const Track& b, FrameRange range) {
    range = range.within(a.frames()).within(b.frames());
    int together = 0;
    for (int frame = range.first; frame <= range.last; ++frame)
        together += iou(a.at(frame).box, b.at(frame).box) >= samePerson ? 1 : 0;
    return together;
}

/// The parts of `found` that lie on no kept track. Merely crossing one does not count.
std::vector<Track> uncovered(const Track& found, const std::map<int, Track>& kept) {
    std::vector<bool> covered(found.boxes.size());
    for (const Track& track : kept | std::views::values) {
        const FrameRange shared = found.frames().within(track.frames());
        const int together = framesTogether(found, track, shared);
        const bool alike = 2 * together > shared.count();
        if (!alike && together < 3 * leastFrames)
            continue;
        for (int frame = shared.first; frame <= shared.last; ++frame)
            if (alike || iou(found.at(frame).box, track.at(frame).box) >= samePerson)
                covered[frame - found.first] = true;
    }
    std::vector<Track> parts;
    for (auto first = std::ranges::find(covered, false); first != covered.end();) {
        const auto end = std::find(first, covered.end(), true);
        if (end - first >= std::min<std::ptrdiff_t>(leastFrames, std::ssize(covered)))
            parts.push_back(found.slice(
                {found.first + int(first - covered.begin()), found.first + int(end - covered.begin()) - 1}));
        first = std::find(end, covered.end(), false);
    }
    return parts;
}

bool holdsUsersWork(const Walk& walk) {
    return !walk.labels.empty() || walk.excluded;
}

} // namespace

Annotation reconcile(const Annotation& old, const std::vector<Track>& found, const WalkCutter& cut) {
    Annotation fresh = old;
    std::erase_if(fresh.walks, [&](const auto& entry) { return !old.tracks.at(entry.second.track).edited; });
    std::erase_if(fresh.tracks, [](const auto& entry) { return !entry.second.edited; });
    const std::map<int, Track> kept = fresh.tracks;

    std::vector<std::pair<int, const Walk*>> worked;
    for (const auto& [number, walk] : old.walks)
        if (!kept.contains(walk.track) && (holdsUsersWork(walk) || walk.reviewed))
            worked.emplace_back(number, &walk);

    std::set<int> inherited;
    for (const Track& whole : found)
        for (const Track& part : uncovered(whole, kept)) {
            const int track = fresh.add(part);
            for (const FrameRange frames : cut(part)) {
                Walk walk{.track = track, .frames = frames};
                for (const auto& [number, before] : worked)
                    if (sameWalk(part, frames, old.tracks.at(before->track), before->frames)) {
                        walk.reviewed = before->reviewed && before->frames == frames;
                        edits::inherit(walk, *before);
                        inherited.insert(number);
                    }
                fresh.add(std::move(walk));
            }
        }

    for (const auto& [number, before] : worked)
        if (!inherited.contains(number) && holdsUsersWork(*before)) {
            Walk walk = *before;
            walk.track = fresh.add(old.boxesOf(*before));
            walk.conflict = phrase("Kept for its labels: the last extraction did not find it");
            walk.reviewed = false;
            fresh.add(std::move(walk));
        }
    return fresh;
}

bool sameWalk(const Track& a, FrameRange ofA, const Track& b, FrameRange ofB) {
    return 2 * framesTogether(a, b, ofA.within(ofB)) > std::min(ofA.count(), ofB.count());
}

} // namespace amble
