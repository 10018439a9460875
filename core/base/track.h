#pragma once

#include "core/base/box.h"

#include <cstdint>
#include <vector>

namespace amble {

/// Frames `first` to `last`, both included.
struct FrameRange {
    int first = 0;
    int last = -1;

    [[nodiscard]] int count() const { return std::max(0, last - first + 1); }
    [[nodiscard]] bool contains(int frame) const { return frame >= first && frame <= last; }
    [[nodiscard]] FrameRange within(FrameRange other) const {
        return {std::max(first, other.first), std::min(last, other.last)};
    }

    bool operator==(const FrameRange&) const = default;
};

/// Where a box came from. Projects store these numbers.
enum class Origin : std::uint8_t {
    Detected = 0,
    Carried = 1, ///< Filled in between detections or keyframes.
    Edited = 2,  ///< A keyframe that the user set.
};

/// What a person's legs do, as far as the tracker could tell.
enum class Legs : std::uint8_t { Unknown, Standing, Stepping, Jumping };

struct TrackBox {
    Box box;
    float score = 0; ///< The detector's confidence; 1 for a keyframe and 0 for a carried box.
    Origin origin = Origin::Carried;
    bool hidden = false;   ///< A carried box where an imported track had none. It is not exported.
    bool occluded = false; ///< The user has marked the person as partly hidden here.

    /// It serves to cut a fresh track into walks, and is neither stored nor compared.
    Legs legs = Legs::Unknown;

    bool operator==(const TrackBox& other) const {
        return box == other.box && score == other.score && origin == other.origin && hidden == other.hidden &&
               occluded == other.occluded;
    }
};

/// One person's boxes, one for each frame from `first` on.
struct Track {
    int first = 0;
    std::vector<TrackBox> boxes;
    bool edited = false;  ///< Extraction leaves it as it is.
    bool deleted = false; ///< Hidden, and remembered so that extraction does not bring it back.

    [[nodiscard]] FrameRange frames() const { return {first, first + int(boxes.size()) - 1}; }
    [[nodiscard]] const TrackBox& at(int frame) const { return boxes.at(std::size_t(frame - first)); }
    TrackBox& at(int frame) { return boxes.at(std::size_t(frame - first)); }

    /// The part of the track that lies in `range`.
    [[nodiscard]] Track slice(FrameRange range) const;
    /// Sets one box. Outside the track this lengthens it, with carried boxes on a straight line to the new one.
    void put(int frame, const TrackBox& box);
    /// Replaces the boxes strictly between the ends of `range` with carried ones on a straight line.
    void interpolate(FrameRange range);

    bool operator==(const Track&) const = default;
};

} // namespace amble
