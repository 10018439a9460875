#pragma once

#include "core/base/track.h"
#include "core/media/video.h"

#include <span>

namespace amble {

struct TimedBox {
    double time = 0;
    Box box;
    float weight = 1;
};

struct BoxFit {
    Box box;
    float velocityX = 0; ///< Of the centre, in pixels a second.
    float velocityY = 0;
    float growth = 0; ///< Of the height, in pixels a second.
};

/// Straight lines through the boxes near `time`, weighted by Gaussians whose widths, in seconds, are given for the
/// centre and for the size. The boxes are in order of time, rising or falling.
BoxFit fitBox(std::span<const TimedBox> boxes, double time, double centreWidth, double sizeWidth);

std::vector<TimedBox> timedBoxes(const Track& track, const VideoInfo& info);

} // namespace amble
