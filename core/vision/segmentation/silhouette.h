#pragma once

#include "core/base/track.h"
#include "core/media/video.h"

namespace amble {

/// A stored silhouette as 0 and 255, whether it was saved that way, as 0 and 1, or with compression noise.
cv::Mat maskOf(const cv::Mat& grey);

/// The bounds of an 8-bit mask without its stray specks, centred on its mass. None for an empty one.
std::optional<Box> bodyBox(const cv::Mat& mask);

/// The box of every frame of silhouettes that come aligned, as data sets for research do: the frame's whole height,
/// at its centre.
Box alignedBox(cv::Size frame);

/// Whether, in frames spread over the video, the silhouette reaches from the top to the bottom.
bool holdsAlignedSilhouettes(Video& video);

/// Whether frames spread over the video are all light shapes on black, with next to no greys.
bool holdsSilhouettes(Video& video);

} // namespace amble
