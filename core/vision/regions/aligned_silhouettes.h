#pragma once

#include "core/vision/regions/representation.h"
#include "core/vision/segmentation/segmenter.h"

namespace amble {

struct AlignedSilhouette {
    cv::Mat mask; ///< All zero where there is no body.
    Box view;     ///< The part of the frame that it shows.
};

/// The silhouette of the person in `box`, scaled to fill the height of `size` and centred on its mass.
AlignedSilhouette alignedSilhouette(Segmenter& segmenter, const Pictures& pictures, const Box& box, cv::Size size);

/// Silhouettes as gait research aligns them: 25 a second, each scaled to fill the height of `size` and centred on
/// its mass, walking to the right. Those that come aligned are only scaled, and face as they do. Empty ones are
/// dropped.
std::unique_ptr<Representation> makeAlignedSilhouettes(std::unique_ptr<Segmenter> segmenter, cv::Size size);

} // namespace amble
