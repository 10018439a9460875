#pragma once

#include "core/vision/regions/representation.h"

namespace amble {

/// A frame as a detector in training sees it: stretched to `size`, in RGB from 0 to 1.
cv::Mat wholeFrame(const cv::Mat& frame, cv::Size size);

/// Every `interval`th frame of the video that lies in the walk, whole.
std::unique_ptr<Representation> makeWholeFrames(cv::Size size, int interval);

} // namespace amble
