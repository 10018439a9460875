#pragma once

#include "core/base/track.h"
#include "core/media/video.h"

namespace amble {

/// The stretches of a track in which the person keeps moving at `leastSpeed` body heights a second or more. Each
/// lasts from 0.8 to 20 seconds.
std::vector<FrameRange> cutWalks(const Track& track, const VideoInfo& info, float leastSpeed);

} // namespace amble
