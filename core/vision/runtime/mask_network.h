#pragma once

#include "core/vision/runtime/dnn.h"

namespace amble {

constexpr int maskInputSide = 256;
/// The middle of the input, which is all that a region shows.
inline const cv::Rect maskOutputArea(48, 16, 160, 224);

/// The part of MediaPipe's pose network that gives a person's mask, as the logits of that area. It takes three
/// quarters of the whole network's time.
Dnn readMaskNetwork(const Path& tflite);

} // namespace amble
