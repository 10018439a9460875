#include "core/vision/flow/camera_motion.h"

#include "core/base/statistics.h"
#include "core/vision/imaging/crop.h"

#include <opencv2/imgproc.hpp>
#include <opencv2/video/tracking.hpp>

namespace amble {

namespace {

constexpr int side = 96;
constexpr int cell = 16;
constexpr std::size_t leastPoints = 4;
constexpr float leastShift = 0.08F; // of a pixel of the patch

} // namespace

cv::Point2f cameraShift(const cv::Mat& from, const cv::Mat& to, const Box& person) {
    const Box view = Box::around(person.centreX(), person.centreY(), 1.6F * person.height, 1.6F * person.height);
    const float pixel = view.height / side;
    const auto seen = [&](const cv::Mat& frame) { return greyCrop(frame, view, {side, side}); };

    std::vector<cv::Point2f> starts;
    for (int y = cell / 2; y < side; y += cell)
        for (int x = cell / 2; x < side; x += cell) {
            const cv::Point2f inFrame(view.x + float(x) * pixel, view.y + float(y) * pixel);
            if (std::abs(inFrame.x - person.centreX()) > 0.38F * person.height &&
                cv::Rect2f({}, cv::Size2f(from.size())).contains(inFrame))
                starts.emplace_back(x, y);
        }
    if (starts.size() < leastPoints)
        return {};
    std::vector<cv::Point2f> ends;
    std::vector<uchar> found;
    const cv::Mat before = seen(from);
    const cv::Mat after = seen(to);
    cv::calcOpticalFlowPyrLK(before, after, starts, ends, found, cv::noArray(), {13, 13}, 1,
                             {cv::TermCriteria::COUNT + cv::TermCriteria::EPS, 8, 0.02});

    std::vector<float> across;
    std::vector<float> down;
    for (std::size_t i = 0; i < starts.size(); ++i)
        if (found[i] != 0) {
            across.push_back(ends[i].x - starts[i].x);
            down.push_back(ends[i].y - starts[i].y);
        }
    const cv::Point2f shift(median(across), median(down));
    if (across.size() < leastPoints || cv::norm(shift) < leastShift)
        return {};

    // On plain ground, points drift with noise and shadows. A true shift explains most of what has changed.
    cv::Mat beside(before.size(), CV_8U, cv::Scalar(255));
    beside.colRange(side / 4, side * 3 / 4).setTo(0);
    const cv::Mat back = crop(after, {shift.x, shift.y, side, side}, after.size());
    return cv::norm(before, back, cv::NORM_L2, beside) < 0.7 * cv::norm(before, after, cv::NORM_L2, beside)
               ? shift * pixel
               : cv::Point2f();
}

} // namespace amble
