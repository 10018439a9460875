#include "core/project/edits.h"

#include "core/base/error.h"
#include "core/system/names.h"

#include <array>
#include <ranges>

namespace amble::edits {
namespace {

Track& pinned(Annotation& annotation, int track) {
    Track& found = annotation.tracks.at(track);
    found.edited = true;
    return found;
}

void requireInside(const Annotation& annotation, int track, int frame) {
    if (!annotation.tracks.at(track).frames().contains(frame))
        throw Error(Fault::Usage, "Track {} has no box in frame {}.", track, frame);
}

/// The nearest frame beyond `frame`, in the direction `step`, whose box passes `test`.
template <typename Test>
std::optional<int> nearest(const Track& track, int frame, int step, Test test) {
    for (frame += step; track.frames().contains(frame); frame += step)
        if (test(track.at(frame).origin))
            return frame;
    return {};
}

bool isAnchor(Origin origin) {
    return origin != Origin::Carried;
}

bool isKeyframe(Origin origin) {
    return origin == Origin::Edited;
}

/// A walk that reached an end of the track follows that end; any other is cut to fit.
void fitWalks(Annotation& annotation, int track, FrameRange old) {
    const FrameRange now = annotation.tracks.at(track).frames();
    for (Walk& walk : annotation.walks | std::views::values)
        if (walk.track == track)
            walk.frames = FrameRange{walk.frames.first == old.first ? now.first : walk.frames.first,
                                     walk.frames.last == old.last ? now.last : walk.frames.last}
                              .within(now);
    std::erase_if(annotation.walks, [](const auto& entry) { return entry.second.frames.count() == 0; });
}

/// The numbers of a track's walks, in order of time.
std::vector<int> walksOf(const Annotation& annotation, int track) {
    std::vector<int> numbers;
    for (const auto& [number, walk] : annotation.walks)
        if (walk.track == track)
            numbers.push_back(number);
    std::ranges::sort(numbers, {}, [&](int number) { return annotation.walks.at(number).frames.first; });
    return numbers;
}

/// Makes one walk of any that overlap, or that meet across `seam`.
void joinWalks(Annotation& annotation, int track, FrameRange seam) {
    Walk* previous = nullptr;
    for (const int number : walksOf(annotation, track)) {
        Walk& walk = annotation.walks.at(number);
        if (previous && (walk.frames.first <= previous->frames.last ||
                         FrameRange{previous->frames.last, walk.frames.first} == seam)) {
            previous->frames.last = std::max(previous->frames.last, walk.frames.last);
            inherit(*previous, walk);
            annotation.walks.erase(number);
        } else {
            previous = &walk;
        }
    }
}

} // namespace

int drawTrack(Annotation& annotation, int frame, const Box& box) {
    const int track = annotation.add(Track{.first = frame, .boxes = {{box, 1, Origin::Edited}}, .edited = true});
    annotation.add(Walk{.track = track, .frames = {frame, frame}});
    return track;
}

void setKeyframe(Annotation& annotation, int track, int frame, const Box& box) {
    Track& boxes = pinned(annotation, track);
    const FrameRange old = boxes.frames();
    boxes.put(frame, {.box = box,
                      .score = 1,
                      .origin = Origin::Edited,
                      .occluded = old.contains(frame) && boxes.at(frame).occluded});
    if (const auto before = nearest(boxes, frame, -1, isAnchor))
        boxes.interpolate({*before, frame});
    if (const auto after = nearest(boxes, frame, 1, isAnchor))
        boxes.interpolate({frame, *after});
    fitWalks(annotation, track, old);
}

void toggleOccluded(Annotation& annotation, int track, int frame) {
    requireInside(annotation, track, frame);
    Track& boxes = pinned(annotation, track);
    const bool before = boxes.at(frame).occluded;
    for (; frame <= boxes.frames().last && boxes.at(frame).occluded == before; ++frame)
        boxes.at(frame).occluded = !before;
}

void clearKeyframe(Annotation& annotation, int track, int frame) {
    requireInside(annotation, track, frame);
    const auto before = nearest(annotation.tracks.at(track), frame, -1, isAnchor);
    const auto after = nearest(annotation.tracks.at(track), frame, 1, isAnchor);
    if (!before && !after)
        throw Error(Fault::Usage, "This is the track's only keyframe. Delete the track instead.");
    Track& boxes = pinned(annotation, track);
    const FrameRange old = boxes.frames();
    if (before && after)
        boxes.interpolate({*before, *after});
    else
        boxes = boxes.slice({after.value_or(old.first), before.value_or(old.last)});
    fitWalks(annotation, track, old);
}

void interpolate(Annotation& annotation, int track, int frame) {
    requireInside(annotation, track, frame);
    const Track& boxes = annotation.tracks.at(track);
    auto before = nearest(boxes, frame, -1, isKeyframe);
    auto after = nearest(boxes, frame, 1, isKeyframe);
    // On a keyframe, the stretch meant is the one just finished.
    if (isKeyframe(boxes.at(frame).origin))
        (before ? after : before) = frame;
    if (!before || !after)
        throw Error(Fault::Usage, "Set a keyframe on each side first.");
    pinned(annotation, track).interpolate({*before, *after});
}

void carryForward(Annotation& annotation, int track, int frame, const std::vector<Box>& boxes) {
    requireInside(annotation, track, frame);
    Track& followed = pinned(annotation, track);
    const FrameRange old = followed.frames();
    const auto keyframe = nearest(followed, frame, 1, isKeyframe);
    for (const Box& box : boxes) {
        if (++frame == keyframe)
            break;
        followed.put(frame, {.box = box});
    }
    fitWalks(annotation, track, old);
}

int splitTrack(Annotation& annotation, int track, int frame) {
    requireInside(annotation, track, frame);
    const FrameRange old = annotation.tracks.at(track).frames();
    if (frame == old.first)
        throw Error(Fault::Usage, "Track {} starts here, so there is nothing to split off.", track);
    Track& first = pinned(annotation, track);
    const int second = annotation.add(first.slice({frame, old.last}));
    first = first.slice({old.first, frame - 1});
    for (const int number : walksOf(annotation, track)) {
        Walk& walk = annotation.walks.at(number);
        if (walk.frames.first >= frame) {
            walk.track = second;
        } else if (walk.frames.last >= frame) {
            Walk rest = walk;
            rest.track = second;
            rest.frames.first = frame;
            walk.frames.last = frame - 1;
            annotation.add(std::move(rest));
        }
    }
    return second;
}

void mergeTracks(Annotation& annotation, int track, int other) {
    if (track == other)
        throw Error(Fault::Usage, "Choose two different tracks to merge.");
    const Track joined = annotation.tracks.at(other);
    Track& kept = pinned(annotation, track);
    const FrameRange old = kept.frames();
    const FrameRange shared = old.within(joined.frames());
    const bool leadsIn = joined.first < old.first;
    const bool leadsOut = joined.frames().last > old.last;
    for (int frame = joined.first; frame <= joined.frames().last; ++frame) {
        if (!old.contains(frame) || (isKeyframe(joined.at(frame).origin) && !isKeyframe(kept.at(frame).origin))) {
            kept.put(frame, joined.at(frame));
        } else if (leadsIn != leadsOut && !isKeyframe(kept.at(frame).origin)) {
            const float along = float(frame - shared.first + 1) / float(shared.count() + 1);
            kept.at(frame).box = blend(kept.at(frame).box, joined.at(frame).box, leadsOut ? along : 1 - along);
        }
    }
    annotation.tracks.erase(other);
    for (const int number : walksOf(annotation, other))
        annotation.walks.at(number).track = track;
    joinWalks(annotation, track, {std::min(old.last, joined.frames().last), std::max(old.first, joined.first)});
}

void swapTracks(Annotation& annotation, int track, int other, int frame) {
    if (track == other)
        throw Error(Fault::Usage, "Choose two different tracks to swap.");
    Annotation swapped = annotation;
    const std::array heads{track, other};
    const std::array tails{splitTrack(swapped, other, frame), splitTrack(swapped, track, frame)};
    for (std::size_t i = 0; i < heads.size(); ++i) {
        const auto head = swapped.walkAt(heads[i], frame - 1);
        // A walk that the split has just made carries the other person's labels.
        if (const auto tail = swapped.walkAt(tails[i], frame); tail && !annotation.walks.contains(*tail))
            swapped.walks.at(*tail).labels = head ? swapped.walks.at(*head).labels : Labels();
        mergeTracks(swapped, heads[i], tails[i]);
    }
    annotation = std::move(swapped);
}

void deleteTrack(Annotation& annotation, int track) {
    pinned(annotation, track).deleted = true;
    std::erase_if(annotation.walks, [&](const auto& entry) { return entry.second.track == track; });
}

int trimWalk(Annotation& annotation, int track, int frame, bool start) {
    requireInside(annotation, track, frame);
    const FrameRange whole = pinned(annotation, track).frames();
    std::vector<int> numbers = walksOf(annotation, track);
    if (!start)
        std::ranges::reverse(numbers);
    for (const int number : numbers)
        if (FrameRange& frames = annotation.walks.at(number).frames;
            start ? frames.last >= frame : frames.first <= frame) {
            (start ? frames.first : frames.last) = frame;
            return number;
        }
    return annotation.add(
        Walk{.track = track, .frames = {start ? frame : whole.first, start ? whole.last : frame}});
}

void setLabel(Labels& labels, const std::string& name, const std::string& value) {
    const std::string key = lowerAscii(trimmed(name));
    if (key.empty())
        throw Error(Fault::Usage, "A label needs a name.");
    if (const std::string text = normalName(value); text.empty())
        labels.erase(key);
    else
        labels[key] = text;
}

void labelWalks(Annotation& annotation, const std::vector<int>& walks, const std::string& name,
                const std::string& value) {
    // A walk cannot opt out of its video's label, so that label moves down to the walks first.
    if (trimmed(value).empty())
        if (const auto shared = annotation.labels.extract(lowerAscii(trimmed(name))))
            for (Walk& walk : annotation.walks | std::views::values)
                walk.labels.try_emplace(shared.key(), shared.mapped());
    for (const int number : walks)
        setLabel(annotation.walks.at(number).labels, name, value);
}

void inherit(Walk& walk, const Walk& other) {
    walk.excluded = walk.excluded || other.excluded;
    if (walk.conflict.empty())
        walk.conflict = other.conflict;
    for (const auto& [name, value] : other.labels)
        if (const std::string& kept = walk.labels.try_emplace(name, value).first->second; kept != value) {
            walk.conflict = phrase("Joined from walks whose {} was '{}' and '{}'", name, kept, value);
            walk.reviewed = false;
        }
}

} // namespace amble::edits
