#include "core/vision/imaging/crop.h"

#include <opencv2/imgproc.hpp>

namespace amble {

cv::Mat crop(const cv::Mat& image, const Box& view, cv::Size size, bool repeatEdge) {
    const float stepX = view.width / float(size.width);
    const float stepY = view.height / float(size.height);
    cv::Mat source = image;
    cv::Point2f corner(view.x, view.y);

    // Interpolation reads two pixels a side, so a longer step averages blocks first.
    int block = int(std::min(stepX, stepY) + 0.4F);
    const auto pad = float(2 * block);
    cv::Rect around =
        pixelsOf({view.x - pad, view.y - pad, view.width + 2 * pad, view.height + 2 * pad}, image.size());
    if (block > 1 && around.width >= block && around.height >= block) {
        around.width -= around.width % block;
        around.height -= around.height % block;
        cv::resize(image(around), source, around.size() / block, 0, 0, cv::INTER_AREA);
        corner -= cv::Point2f(around.tl());
    } else {
        block = 1;
    }
    const float scale = 1 / float(block);
    const cv::Matx23f toSource(stepX * scale, 0, (corner.x + stepX / 2) * scale - 0.5F, //
                               0, stepY * scale, (corner.y + stepY / 2) * scale - 0.5F);
    cv::Mat result;
    cv::warpAffine(source, result, toSource, size, int(cv::INTER_LINEAR) | cv::WARP_INVERSE_MAP,
                   repeatEdge ? cv::BORDER_REPLICATE : cv::BORDER_CONSTANT);
    return result;
}

cv::Mat greyCrop(const cv::Mat& image, const Box& view, cv::Size size) {
    // Turning grey first leaves a third of the interpolation. The rim holds all that crop() reads.
    const float rim = 4 + 3 * view.height / float(size.height);
    const cv::Rect around =
        pixelsOf({view.x - rim, view.y - rim, view.width + 2 * rim, view.height + 2 * rim}, image.size());
    if (image.channels() == 1 || around.empty())
        return withChannels(crop(image, view, size), 1);
    return crop(withChannels(image(around), 1),
                {view.x - float(around.x), view.y - float(around.y), view.width, view.height}, size);
}

cv::Mat shrunk(const cv::Mat& image, int longerSide) {
    const double scale = double(longerSide) / std::max(image.cols, image.rows);
    if (scale >= 1)
        return image;
    cv::Mat result;
    cv::resize(image, result, {std::max(1, cvRound(image.cols * scale)), std::max(1, cvRound(image.rows * scale))},
               0, 0, cv::INTER_AREA);
    return result;
}

cv::Mat withChannels(const cv::Mat& image, int channels) {
    if (image.channels() == channels)
        return image;
    const auto toColour = image.channels() == 1 ? cv::COLOR_GRAY2BGR : cv::COLOR_BGRA2BGR;
    cv::Mat result;
    cv::cvtColor(image, result, channels == 1 ? cv::COLOR_BGR2GRAY : toColour);
    return result;
}

Box rescaled(const Box& box, cv::Size from, cv::Size to) {
    const float x = float(to.width) / float(from.width);
    const float y = float(to.height) / float(from.height);
    return {box.x * x, box.y * y, box.width * x, box.height * y};
}

cv::Rect pixelsOf(const Box& box, cv::Size image) {
    return cv::Rect(cv::Point(cvRound(box.x), cvRound(box.y)),
                    cv::Point(cvRound(box.right()), cvRound(box.bottom()))) &
           cv::Rect({0, 0}, image);
}

Box boxOf(const cv::Rect& pixels) {
    return {float(pixels.x), float(pixels.y), float(pixels.width), float(pixels.height)};
}

Box bodyView(const Box& box, float margin, cv::Size shape) {
    const float height = box.height * (1 + 2 * margin);
    return Box::around(box.centreX(), box.centreY(), height * float(shape.width) / float(shape.height), height);
}

} // namespace amble
