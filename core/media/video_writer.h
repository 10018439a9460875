#pragma once

#include "core/base/text.h"

#include <opencv2/core/mat.hpp>

#include <functional>

namespace amble {

/// Encodes `picture(0)` to `picture(frames - 1)`, BGR images of one even size, into the container that the file's
/// extension names: as H.264 where FFmpeg has x264, and else as MPEG-4.
void writeVideo(const Path& file, int frames, double fps, const std::function<cv::Mat(int)>& picture);

} // namespace amble
