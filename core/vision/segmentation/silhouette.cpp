#include "core/vision/segmentation/silhouette.h"

#include "core/vision/imaging/crop.h"

#include <opencv2/geometry.hpp>
#include <opencv2/imgproc.hpp>

namespace amble {
namespace {

constexpr int samples = 5;

cv::Mat sampleOf(Video& video, int number) {
    return video.grey(video.info().frames() * (2 * number + 1) / (2 * samples));
}

double brightest(const cv::Mat& grey) {
    return cv::norm(grey, cv::NORM_INF);
}

} // namespace
std::optional<Box> bodyBox(const cv::Mat& mask) {
    const cv::Rect all = cv::boundingRect(mask);
    if (all.empty())
        return {};
    cv::Mat labels;
    cv::Mat_<int> blobs;
    cv::Mat_<double> centres;
    const int count = cv::connectedComponentsWithStats(mask(all), labels, blobs, centres);
    int largest = 1;
    for (int i = 2; i < count; ++i)
        largest = blobs(i, cv::CC_STAT_AREA) > blobs(largest, cv::CC_STAT_AREA) ? i : largest;
    cv::Rect body;
    for (int i = 1; i < count; ++i)
        if (blobs(i, cv::CC_STAT_AREA) * 25 > blobs(largest, cv::CC_STAT_AREA) &&
            std::abs(centres(i, 0) - centres(largest, 0)) < blobs(largest, cv::CC_STAT_HEIGHT) * 0.6)
            body |= cv::Rect(blobs(i, 0), blobs(i, 1), blobs(i, 2), blobs(i, 3));
    const Box box = boxOf(body + all.tl());
    return Box::around(float(all.x + centres(largest, 0)) + 0.5F, box.centreY(), box.width, box.height);
}

cv::Mat maskOf(const cv::Mat& grey) {
    return grey > brightest(grey) / 2;
}

Box alignedBox(cv::Size frame) {
    const auto height = float(frame.height);
    return Box::around(float(frame.width) / 2, height / 2, std::min(float(frame.width), height * 11 / 16), height);
}

bool holdsAlignedSilhouettes(Video& video) {
    int filled = 0;
    for (int i = 0; i < samples; ++i) {
        const cv::Mat grey = sampleOf(video, i);
        const cv::Rect body = cv::boundingRect(grey > 0);
        const bool centred = body.x < grey.cols / 2 && body.br().x > grey.cols / 2;
        filled += centred && body.height >= 0.96 * grey.rows ? 1 : 0;
    }
    return video.info().width <= video.info().height && 2 * filled > samples;
}

bool holdsSilhouettes(Video& video) {
    bool anyShape = false;
    int flooded = 0;
    for (int i = 0; i < samples; ++i) {
        const cv::Mat grey = sampleOf(video, i);
        const double top = brightest(grey);
        const double light = cv::countNonZero(grey > 0.9 * top);
        const double notBlack = cv::countNonZero(grey > 0.1 * top);
        // Scaled silhouettes have a grey outline, but a photograph has far more greys than highlights.
        if (notBlack > 2.5 * light)
            return false;
        flooded += notBlack > 0.7 * double(grey.total()) ? 1 : 0; // as where a background subtraction failed
        anyShape = anyShape || light > 0;
    }
    return anyShape && 2 * flooded < samples;
}

} // namespace amble
