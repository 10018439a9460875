#include "core/vision/flow/flow.h"

#include "core/vision/imaging/crop.h"

#include <opencv2/imgproc.hpp>
#include <opencv2/video/tracking.hpp>

namespace amble {
namespace {

class OpenCvFlow final : public FlowMethod {
public:
    explicit OpenCvFlow(cv::Ptr<cv::DenseOpticalFlow> method) : m_method(std::move(method)) {}

    cv::Mat between(const cv::Mat& from, const cv::Mat& to) override {
        cv::Mat flow; // empty, or DIS would take it for a first guess
        m_method->calc(from, to, flow);
        return flow;
    }

private:
    cv::Ptr<cv::DenseOpticalFlow> m_method;
};

} // namespace

std::unique_ptr<FlowMethod> makeDisFlow(const DisOptions& options) {
    const auto dis = cv::DISOpticalFlow::create(cv::DISOpticalFlow::PRESET_MEDIUM);
    dis->setFinestScale(0);
    dis->setPatchStride(options.patchStride);
    dis->setGradientDescentIterations(options.descentSteps);
    dis->setVariationalRefinementIterations(options.refinementSteps);
    return std::make_unique<OpenCvFlow>(dis);
}

std::unique_ptr<FlowMethod> makeFarnebackFlow() {
    return std::make_unique<OpenCvFlow>(cv::FarnebackOpticalFlow::create(3, 0.5, false, 9, 3, 5, 1.1));
}

cv::Mat flowInView(FlowMethod& method, const cv::Mat& from, const cv::Mat& to, const Box& view, cv::Point2f shift,
                   cv::Size size) {
    // Flow is poor at a picture's edge, so the method sees a rim that is then cut off. DIS needs 32 pixels a side.
    const cv::Size rim(std::max(2, (33 - size.width) / 2), std::max(2, (33 - size.height) / 2));
    const cv::Size padded = size + rim * 2;
    const cv::Point2f step(view.width / float(size.width), view.height / float(size.height));
    Box wide =
        Box::around(view.centreX(), view.centreY(), step.x * float(padded.width), step.y * float(padded.height));
    // A large person holds detail that the region's own grid would lose.
    const int finer = std::max(method.oversampling(), std::min(cvRound(step.y / 2.5), 6));
    const auto seen = [&](const cv::Mat& frame) {
        return method.needsColour() ? withChannels(crop(frame, wide, padded * finer), 3)
                                    : greyCrop(frame, wide, padded * finer);
    };
    const cv::Mat first = seen(from);
    wide.x += shift.x;
    wide.y += shift.y;
    cv::Mat rest = method.between(first, seen(to));
    if (finer > 1)
        cv::resize(rest, rest, padded, 0, 0, cv::INTER_AREA);
    cv::Mat flow;
    cv::transform(rest(cv::Rect(cv::Point(rim), size)), flow,
                  cv::Matx23f(step.x / float(finer), 0, shift.x, 0, step.y / float(finer), shift.y));
    return flow;
}

cv::Mat colourCode(const cv::Mat& flow, float fullLength) {
    std::vector<cv::Mat> parts;
    cv::split(flow, parts);
    cv::Mat length;
    cv::Mat degrees;
    cv::cartToPolar(parts[0], parts[1], length, degrees, true);
    parts.resize(3);
    degrees.convertTo(parts[0], CV_8U, 255.0 / 360);
    length.convertTo(parts[1], CV_8U, 255 / fullLength);
    parts[2] = cv::Mat(flow.size(), CV_8U, cv::Scalar(255));
    cv::Mat colour;
    cv::merge(parts, colour);
    cv::cvtColor(colour, colour, cv::COLOR_HSV2BGR_FULL);
    return colour;
}

} // namespace amble
