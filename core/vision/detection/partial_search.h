#pragma once

#include "core/vision/detection/detector.h"

namespace amble {

/// Whether detectInChanges() can save this detector work on frames of that size.
bool canSearchParts(const Detector& detector, cv::Size frame);

/// What Detector::detectEach() gives, for scenes that follow one another. It searches the first whole. Of each
/// other it lays the parts that changed side by side on a smaller picture, and searches that; boxes elsewhere stay
/// as they were. Where the parts do not fit or one cuts a person, it searches the whole scene after all.
std::vector<std::vector<Detection>> detectInChanges(Detector& detector, std::span<const Scene> scenes,
                                                    float threshold);

} // namespace amble
