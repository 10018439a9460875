#pragma once

#include "core/base/track.h"
#include "core/media/video.h"
#include "core/vision/detection/detector.h"

#include <array>

namespace amble {

/// The colours of a person's clothes. They tell neighbours apart while tracking; they are never stored, and
/// recognition never sees them.
using Appearance = std::array<float, 18>;
Appearance appearanceOf(const cv::Mat& colour, const Box& box);

struct Observation {
    int frame = 0;
    Detection detection;
    Appearance appearance{};
    int id = 0; ///< For the caller.
};

/// Links observations, sorted by frame, into tracks with steady boxes, through occlusions of up to three seconds.
/// Only a observation that scores `threshold` starts a track; weaker ones can continue one.
std::vector<Track> linkTracks(const std::vector<Observation>& observations, const VideoInfo& info, float threshold);

} // namespace amble
