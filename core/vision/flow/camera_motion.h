#pragma once

#include "core/base/box.h"

#include <opencv2/core.hpp>

namespace amble {

/// How far the scenery around a person's box shifts from one frame to the next, in pixels: the median over its
/// corners. It is zero where there are too few to tell, or where a still camera explains the frames about as well.
cv::Point2f cameraShift(const cv::Mat& from, const cv::Mat& to, const Box& person);

} // namespace amble
