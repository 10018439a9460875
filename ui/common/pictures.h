#pragma once

#include "core/base/box.h"

#include <QImage>
#include <opencv2/core/mat.hpp>

namespace amble {

/// Takes 8-bit grey, BGR or BGRA. A BGRA picture is shared, not copied, and its alpha is ignored.
QImage imageOf(const cv::Mat& picture);

inline QRectF rectOf(const Box& box) {
    return {box.x, box.y, box.width, box.height};
}

inline Box boxOf(const QRectF& rect) {
    return {float(rect.x()), float(rect.y()), float(rect.width()), float(rect.height())};
}

} // namespace amble
