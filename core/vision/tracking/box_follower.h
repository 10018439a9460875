#pragma once

#include "core/base/progress.h"
#include "core/media/video.h"

namespace amble {

/// Carries a box through the frames after `frame`, up to `last`, by the median flow of the torso. It ends early
/// where the person leaves the picture, or where flow forward and back no longer agree.
std::vector<Box> followBox(Video& video, int frame, Box box, int last, Progress& progress);

} // namespace amble
