#pragma once

#include "core/vision/regions/representation.h"
#include "core/vision/segmentation/segmenter.h"

namespace amble {

/// Silhouettes as gait research aligns them: 25 a second, each scaled to fill the height of `size` and centred on
/// its mass, walking to the right. Empty ones are dropped.
std::unique_ptr<Representation> makeAlignedSilhouettes(std::unique_ptr<Segmenter> segmenter, cv::Size size);

} // namespace amble
