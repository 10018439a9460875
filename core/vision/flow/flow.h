#pragma once

#include "core/base/box.h"

#include <opencv2/core/mat.hpp>

#include <memory>

namespace amble {

/// Dense optical flow. An instance serves one thread.
class FlowMethod {
public:
    FlowMethod() = default;
    FlowMethod(const FlowMethod&) = delete;
    FlowMethod& operator=(const FlowMethod&) = delete;
    virtual ~FlowMethod() = default;

    /// For each pixel of `from`, the step (x, y) in pixels to its place in `to`, as two floats.
    virtual cv::Mat between(const cv::Mat& from, const cv::Mat& to) = 0;
    /// Whether it takes BGR pictures in place of grey ones.
    [[nodiscard]] virtual bool needsColour() const { return false; }
    /// At least how many times larger than the region it wants its pictures.
    [[nodiscard]] virtual int oversampling() const { return 1; }
};

struct DisOptions {
    int patchStride = 4;
    int descentSteps = 12;
    int refinementSteps = 3;
};

/// Dense inverse search (Kroeger et al., 2016), down to full resolution.
std::unique_ptr<FlowMethod> makeDisFlow(const DisOptions& options = {});
std::unique_ptr<FlowMethod> makeFarnebackFlow();

/// The flow under `view`, in pixels of the frames, on a grid of `size`. Only that part of the frames is looked at.
/// `shift` is roughly how far the person moves; the method then has only the rest to find.
cv::Mat flowInView(FlowMethod& method, const cv::Mat& from, const cv::Mat& to, const Box& view, cv::Point2f shift,
                   cv::Size size);

/// BGR: hue for direction (red is rightward, then yellow, green and blue clockwise) and saturation for length,
/// which is full at `fullLength`.
cv::Mat colourCode(const cv::Mat& flow, float fullLength);

} // namespace amble
