#pragma once

#include "core/base/box.h"

#include <opencv2/core/mat.hpp>

namespace amble {

/// The part of an image under `view`, to a fraction of a pixel, scaled to `size` without aliasing. Beyond the
/// image's edge it repeats the edge, or is zero without `repeatEdge`.
cv::Mat crop(const cv::Mat& image, const Box& view, cv::Size size, bool repeatEdge = true);
/// The same in grey.
cv::Mat greyCrop(const cv::Mat& image, const Box& view, cv::Size size);

/// The image itself, or a smaller copy whose longer side is `longerSide`.
cv::Mat shrunk(const cv::Mat& image, int longerSide);

/// Grey, BGR or BGRA as grey (1) or BGR (3).
cv::Mat withChannels(const cv::Mat& image, int channels);

/// A box of one picture in the pixels of the same picture at another size.
Box rescaled(const Box& box, cv::Size from, cv::Size to);

/// The whole pixels that a box covers inside an image.
cv::Rect pixelsOf(const Box& box, cv::Size image);

Box boxOf(const cv::Rect& pixels);

/// The part of the frame that a region of this shape shows: the box, with `margin` of its height above and below.
Box bodyView(const Box& box, float margin, cv::Size shape = {44, 64});

} // namespace amble
