#pragma once

#include "core/base/track.h"
#include "core/media/video.h"

namespace amble {

/// The stretches of a track in which the person walks. Where the boxes do not say what the legs do, that is moving
/// at `leastSpeed` body heights a second or more; at zero, everything counts. Each lasts from 0.8 to 20 seconds.
std::vector<FrameRange> cutWalks(const Track& track, const VideoInfo& info, float leastSpeed);

} // namespace amble
