#include "core/vision/tracking/box_follower.h"

#include "core/base/statistics.h"
#include "core/vision/flow/flow.h"
#include "core/vision/imaging/crop.h"

namespace amble {
namespace {

cv::Point2f torsoStep(FlowMethod& method, const cv::Mat& from, const cv::Mat& to, const Box& box,
                      cv::Point2f guess) {
    const cv::Mat_<cv::Point2f> flow = flowInView(method, from, to, bodyView(box, 0.08F), guess, {44, 64});
    const cv::Mat_<cv::Point2f> torso = flow(cv::Rect(19, 14, 6, 20));
    std::vector<float> x;
    std::vector<float> y;
    for (const cv::Point2f step : torso) {
        x.push_back(step.x);
        y.push_back(step.y);
    }
    return {median(x), median(y)};
}

} // namespace

std::vector<Box> followBox(Video& video, int frame, Box box, int last, Progress& progress) {
    const auto method = makeDisFlow({.patchStride = 2, .descentSteps = 25});
    const VideoInfo& info = video.info();
    std::vector<Box> boxes;
    cv::Point2f step;
    for (cv::Mat now = video.grey(frame); frame < last; ++frame) {
        progress.check();
        const cv::Mat next = video.grey(frame + 1);
        // A second look, shifted by the first answer, leaves the method almost nothing to find.
        step = torsoStep(*method, now, next, box, torsoStep(*method, now, next, box, step));
        box.x += step.x;
        box.y += step.y;
        const bool inside = cv::Rect2f(0, 0, float(info.width), float(info.height))
                                .contains(cv::Point2f(box.centreX(), box.centreY()));
        if (!inside || cv::norm(step + torsoStep(*method, next, now, box, -step)) > 0.04 * box.height)
            break;
        boxes.push_back(box);
        now = next;
    }
    return boxes;
}

} // namespace amble
