#include "core/exchange/mark_annotation.h"

#include "core/base/error.h"
#include "core/exchange/fields.h"
#include "core/project/edits.h"

#include <set>
#include <span>
#include <utility>

namespace amble {
namespace {

constexpr auto walkKey = "walk";
constexpr auto excludedKey = "excluded";
/// A user's own label of one of those names travels with this after it.
constexpr std::string_view ownSuffix = "_label";
constexpr std::int64_t mostBoxes = 50'000'000;
constexpr int longestHiddenInWalk = 15; // frames

Labels attributesOf(const Annotation& annotation, int number) {
    const Walk& walk = annotation.walks.at(number);
    Labels attributes{{walkKey, std::to_string(number)}};
    if (walk.excluded)
        attributes[excludedKey] = "true";
    for (const auto& [name, value] : mergedLabels(annotation.labels, walk.labels))
        attributes[name == walkKey || name == excludedKey ? name + std::string(ownSuffix) : name] = value;
    return attributes;
}

Walk walkOf(int track, FrameRange frames, Labels attributes) {
    Walk walk{.track = track, .frames = frames, .excluded = isTrue(labelOf(attributes, excludedKey))};
    for (const std::string key : {walkKey, excludedKey}) {
        attributes.erase(key);
        if (auto own = attributes.extract(key + std::string(ownSuffix)))
            attributes[key] = own.mapped();
    }
    walk.labels = std::move(attributes);
    return walk;
}

/// Whether a tool that interpolates between its neighbours would miss the box.
bool bends(const Track& track, int frame) {
    const Box between = blend(track.at(frame - 1).box, track.at(frame + 1).box, 0.5F);
    const Box& box = track.at(frame).box;
    return std::abs(between.x - box.x) + std::abs(between.y - box.y) + std::abs(between.width - box.width) +
               std::abs(between.height - box.height) >
           0.03F;
}

Track trackOf(std::span<const Mark> marks, const std::string& source) {
    Track track{.edited = true};
    for (const Mark& mark : marks) {
        const int last = track.frames().last;
        if (!track.boxes.empty() && mark.frame == last)
            throw Error(Fault::BadInput, "{} gives track {} two boxes in frame {}, counting from 0.", source,
                        mark.track.value_or(0), mark.frame);
        const Origin placed = mark.score < 1 || !mark.byHand ? Origin::Detected : Origin::Edited;
        track.put(mark.frame, mark.keyframe && mark.score > 0
                                  ? TrackBox{mark.box, std::min(mark.score, 1.F), placed}
                                  : TrackBox{mark.box});
        for (int frame = std::max(last + 1, track.first); frame < mark.frame; ++frame) {
            track.at(frame).hidden = !mark.continues;
            track.at(frame).occluded = mark.continues && track.at(frame - 1).occluded;
        }
        track.at(mark.frame).occluded = mark.occluded;
    }
    return track;
}

/// Stretches of marks with the same attributes, and no long absence.
std::vector<std::span<const Mark>> runsOf(std::span<const Mark> marks) {
    std::vector<std::span<const Mark>> runs;
    for (std::size_t first = 0, i = 1; i <= marks.size(); ++i)
        if (i == marks.size() || marks[i].attributes != marks[first].attributes ||
            (!marks[i].continues && !marks[i].attributes.contains(walkKey) &&
             marks[i].frame - marks[i - 1].frame > longestHiddenInWalk)) {
            runs.push_back(marks.subspan(first, i - first));
            first = i;
        }
    return runs;
}

} // namespace

std::vector<Mark> marksOf(const Annotation& annotation) {
    std::multimap<int, int> walksOfTrack;
    for (const auto& [number, walk] : annotation.walks)
        walksOfTrack.emplace(walk.track, number);
    std::vector<Mark> marks;
    for (const auto& [number, track] : annotation.tracks) {
        const auto shown = [&](int frame) {
            return !track.deleted && track.frames().contains(frame) && !track.at(frame).hidden;
        };
        const auto [firstWalk, endWalk] = walksOfTrack.equal_range(number);
        for (int frame = track.first; frame <= track.frames().last; ++frame) {
            if (!shown(frame))
                continue;
            const TrackBox& box = track.at(frame);
            const auto walk = std::find_if(firstWalk, endWalk, [&](const auto& entry) {
                return annotation.walks.at(entry.second).frames.contains(frame);
            });
            Mark mark{.frame = frame,
                      .track = number,
                      .box = box.box,
                      .score = box.score,
                      .continues = shown(frame - 1),
                      .attributes = walk == endWalk ? Labels() : attributesOf(annotation, walk->second),
                      .occluded = box.occluded};
            mark.keyframe = box.origin != Origin::Carried || !mark.continues || !shown(frame + 1) ||
                            bends(track, frame) || mark.attributes != marks.back().attributes ||
                            mark.occluded != marks.back().occluded;
            marks.push_back(std::move(mark));
        }
    }
    return marks;
}

Annotation annotationOf(std::vector<Mark> marks, const WalkCutter& cut, const std::string& source) {
    std::ranges::stable_sort(marks, {}, [](const Mark& mark) { return std::pair(mark.track, mark.frame); });
    const bool walksGiven =
        std::ranges::any_of(marks, [](const Mark& mark) { return mark.attributes.contains(walkKey); });
    const int shift = !marks.empty() && marks.front().track == 0 ? 1 : 0; // tracks are numbered from 1 here
    Annotation annotation;
    std::int64_t boxes = 0;
    for (auto first = marks.begin(); first != marks.end();) {
        const std::span<const Mark> own(
            first, std::ranges::upper_bound(first, marks.end(), first->track, {}, &Mark::track));
        first += std::ssize(own);
        if (boxes += own.back().frame - own.front().frame + 1; boxes > mostBoxes)
            throw Error(Fault::BadInput, "The tracks of {} span more than the limit of {} boxes.", source,
                        mostBoxes);
        const int number = own.front().track.value_or(0) + shift;
        const Track& track = annotation.tracks[number] = trackOf(own, source);
        for (const std::span<const Mark> run : runsOf(own)) {
            const FrameRange whole{run.front().frame, run.back().frame};
            const Labels& attributes = run.front().attributes;
            std::vector<FrameRange> ranges = walksGiven ? std::vector<FrameRange>() : cut(track.slice(whole));
            if (ranges.empty() && !attributes.empty()) // only a walk can keep the labels
                ranges.push_back(whole);
            for (const FrameRange range : ranges)
                annotation.add(walkOf(number, range, attributes));
        }
    }
    return annotation;
}

Annotation superseded(const Annotation& old, Annotation imported) {
    imported.labels = old.labels;
    std::set<int> found;
    for (auto& [number, walk] : imported.walks) {
        const Labels own = walk.labels;
        std::erase_if(walk.labels,
                      [&](const auto& label) { return labelOf(old.labels, label.first) == label.second; });
        for (const auto& [before, earlier] : old.walks) {
            if (!sameWalk(old.tracks.at(earlier.track), earlier.frames, imported.tracks.at(walk.track),
                          walk.frames))
                continue;
            Walk rest = earlier;
            std::erase_if(rest.labels, [&](const auto& label) { return own.contains(label.first); });
            rest.excluded = rest.excluded && own.empty();
            edits::inherit(walk, rest);
            found.insert(before);
        }
    }
    for (const auto& [number, earlier] : old.walks)
        if (!found.contains(number) && !earlier.labels.empty()) {
            Walk kept = earlier;
            kept.track = imported.add(old.boxesOf(earlier));
            kept.conflict = phrase("It is labelled, and the imported boxes do not have it");
            kept.reviewed = false;
            imported.add(std::move(kept));
        }
    return imported;
}

} // namespace amble
