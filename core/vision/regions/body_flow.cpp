#include "core/vision/regions/body_flow.h"

#include "core/vision/imaging/crop.h"
#include "core/vision/segmentation/segmenter.h"

#include <opencv2/core.hpp>

namespace amble {
namespace {

class BodyFlow final : public Representation {
public:
    BodyFlow(std::unique_ptr<FlowMethod> flow, float margin) : m_flow(std::move(flow)), m_margin(margin) {}

    [[nodiscard]] RegionFormat format() const override {
        return {.size = {44, 64},
                .channels = 3,
                .needsColour = m_flow->needsColour(),
                .needsBackground = true,
                .flowScale = 2,
                .maskChannel = 2};
    }

    [[nodiscard]] Draft plan(const Track& walk, const VideoInfo& info) const override {
        return planEvenSteps(walk, info, 25, true);
    }

    cv::Mat compute(const Step& step, const Pictures& pictures) override {
        const cv::Size size = format().size;
        const Box view = bodyView(step.box, m_margin, size);
        const cv::Mat flow = flowInView(*m_flow, pictures.now, pictures.next, view, shiftOf(step), size) /
                             (step.box.height * step.seconds);
        cv::Mat picture;
        cv::merge(std::vector{flow, m_segmenter->silhouette(pictures, view, size)}, picture);
        return picture;
    }

    void finish(Draft& draft) const override { mirrorRightward(draft, true); }

private:
    std::unique_ptr<FlowMethod> m_flow;
    std::unique_ptr<Segmenter> m_segmenter = makeBackgroundSegmenter();
    float m_margin;
};

} // namespace

std::unique_ptr<Representation> makeBodyFlow(std::unique_ptr<FlowMethod> flow, float margin) {
    return std::make_unique<BodyFlow>(std::move(flow), margin);
}

} // namespace amble
