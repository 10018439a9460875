#pragma once

#include "core/vision/runtime/dnn.h"

namespace amble {

constexpr int maskInputSide = 256;

/// The part of MediaPipe's pose network that gives a person's mask, as logits at half the input's size. That takes
/// two thirds of the whole network's time.
Dnn readMaskNetwork(const Path& tflite);

} // namespace amble
