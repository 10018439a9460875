#include "core/vision/regions/aligned_flow.h"

#include "core/vision/imaging/crop.h"
#include "core/vision/regions/aligned_silhouettes.h"
#include "core/vision/regions/cleaning.h"
#include "core/vision/regions/even_steps.h"
#include "core/vision/regions/walk_signals.h"

#include <cmath>

namespace amble {

namespace {

/// Scales the flow inside the silhouettes to one root mean square.
void normaliseFlow(Draft& draft) {
    constexpr double strength = 0.12;
    double squares = 1e-6;
    double area = 1e-6;
    for (const Step& step : draft.steps)
        for (const cv::Vec3f& pixel : cv::Mat_<cv::Vec3f>(step.picture)) {
            squares += pixel[2] * (pixel[0] * pixel[0] + pixel[1] * pixel[1]);
            area += pixel[2];
        }
    const double gain = strength / std::max(0.02, std::sqrt(squares / area));
    for (Step& step : draft.steps)
        step.picture = cv::Mat(step.picture.mul(cv::Scalar(gain, gain, 1)));
}

class AlignedFlow final : public Representation {
public:
    AlignedFlow(std::unique_ptr<FlowMethod> flow, std::unique_ptr<Segmenter> segmenter)
        : m_flow(std::move(flow)), m_segmenter(std::move(segmenter)) {}

    [[nodiscard]] RegionFormat format() const override {
        return {.size = {44, 64},
                .channels = 3,
                .needsColour = m_flow->needsColour() || m_segmenter->needsColour(),
                .needsBackground = m_segmenter->needsBackground(),
                .flowScale = 0.4F,
                .maskChannel = 2,
                .reusable = false};
    }

    [[nodiscard]] Draft plan(const Track& walk, const VideoInfo& info) const override {
        Draft draft = planEvenSteps(walk, info, regionRate, true, 2);
        dropCutFeet(draft, info);
        return draft;
    }

    cv::Mat compute(const Step& step, const Pictures& pictures) override {
        const cv::Size size = format().size;
        const auto [mask, view] = alignedSilhouette(*m_segmenter, pictures, step.box, size);
        const cv::Mat flow = flowInView(*m_flow, pictures.now, pictures.next, view, shiftOf(step), size) /
                             (view.height * step.seconds);
        cv::Mat picture;
        cv::merge(std::vector{flow, mask}, picture);
        const cv::Point2f torso = torsoFlow(picture);
        return picture - cv::Scalar(torso.x, torso.y, 0);
    }

    void finish(Draft& draft) const override {
        cleanSteps(draft, true);
        normaliseFlow(draft);
    }

private:
    std::unique_ptr<FlowMethod> m_flow;
    std::unique_ptr<Segmenter> m_segmenter;
};

} // namespace

std::unique_ptr<Representation> makeAlignedFlow(std::unique_ptr<FlowMethod> flow,
                                                std::unique_ptr<Segmenter> segmenter) {
    return std::make_unique<AlignedFlow>(std::move(flow), std::move(segmenter));
}

} // namespace amble
