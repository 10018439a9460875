#pragma once

#include "core/vision/detection/detector.h"

#include <memory>

namespace amble {

/// Finds the one body in a frame of silhouettes.
std::unique_ptr<Detector> makeSilhouetteDetector();

} // namespace amble
