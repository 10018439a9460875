#pragma once

#include "core/vision/detector.h"

#include <memory>

namespace amble {

/// Finds upright shapes that differ from the background. It needs no weights, but it needs a still camera, and it
/// takes people who overlap for one.
std::unique_ptr<Detector> makeMotionDetector();

} // namespace amble
