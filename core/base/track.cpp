#include "core/base/track.h"

namespace amble {

Track Track::slice(FrameRange range) const {
    range = range.within(frames());
    Track part{.first = range.first, .edited = edited, .deleted = deleted};
    if (range.count() > 0)
        part.boxes.assign(boxes.begin() + (range.first - first), boxes.begin() + (range.last - first + 1));
    return part;
}

void Track::put(int frame, const TrackBox& box) {
    const FrameRange old = frames();
    if (boxes.empty()) {
        first = frame;
        boxes = {box};
    } else if (frame < old.first) {
        boxes.insert(boxes.begin(), std::size_t(old.first - frame), box);
        first = frame;
        interpolate({frame, old.first});
    } else if (frame > old.last) {
        boxes.insert(boxes.end(), std::size_t(frame - old.last), box);
        interpolate({old.last, frame});
    } else {
        at(frame) = box;
    }
}

void Track::interpolate(FrameRange range) {
    const Box from = at(range.first).box;
    const Box to = at(range.last).box;
    for (int frame = range.first + 1; frame < range.last; ++frame)
        at(frame) = {.box = blend(from, to, float(frame - range.first) / float(range.last - range.first)),
                     .occluded = at(frame).occluded};
}

} // namespace amble
