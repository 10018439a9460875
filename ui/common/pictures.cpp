#include "ui/common/pictures.h"

#include <opencv2/imgproc.hpp>

namespace amble {

QImage imageOf(const cv::Mat& picture) {
    auto* pixels = new cv::Mat(picture);
    if (picture.channels() != 4)
        cv::cvtColor(picture, *pixels, picture.channels() == 1 ? cv::COLOR_GRAY2BGRA : cv::COLOR_BGR2BGRA);
    return {std::as_const(*pixels).ptr(),
            pixels->cols,
            pixels->rows,
            qsizetype(pixels->step),
            QImage::Format_RGB32,
            [](void* owner) { delete static_cast<cv::Mat*>(owner); },
            pixels};
}

} // namespace amble
