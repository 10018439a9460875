#include "core/vision/regions/body_flow.h"

#include "core/vision/flow/camera_motion.h"
#include "core/vision/imaging/crop.h"
#include "core/vision/regions/cleaning.h"
#include "core/vision/segmentation/segmenter.h"

#include <opencv2/core.hpp>

namespace amble {
namespace {

class BodyFlow final : public Representation {
public:
    BodyFlow(std::unique_ptr<FlowMethod> flow, std::unique_ptr<Segmenter> segmenter, float margin, bool clean)
        : m_flow(std::move(flow)), m_segmenter(std::move(segmenter)), m_margin(margin), m_clean(clean) {}

    [[nodiscard]] RegionFormat format() const override {
        return {.size = {44, 64},
                .channels = 3,
                .needsColour = m_flow->needsColour() || m_segmenter->needsColour(),
                .needsBackground = m_segmenter->needsBackground(),
                .flowScale = 2,
                .maskChannel = 2};
    }

    [[nodiscard]] Draft plan(const Track& walk, const VideoInfo& info) const override {
        Draft draft = planEvenSteps(walk, info, 25, true);
        if (m_clean)
            dropCutFeet(draft, info);
        return draft;
    }

    cv::Mat compute(const Step& step, const Pictures& pictures) override {
        const cv::Size size = format().size;
        const Box view = bodyView(step.box, m_margin, size);
        cv::Mat flow = flowInView(*m_flow, pictures.now, pictures.next, view, shiftOf(step), size);
        if (m_clean && !pictures.silhouettes) {
            const cv::Point2f camera = cameraShift(pictures.now, pictures.next, step.box);
            flow -= cv::Scalar(camera.x, camera.y);
        }
        flow /= step.box.height * step.seconds;
        cv::Mat picture;
        cv::merge(std::vector{flow, m_segmenter->silhouette(pictures, view, size)}, picture);
        return picture;
    }

    void finish(Draft& draft) const override {
        if (m_clean)
            cleanSteps(draft, false);
        // Only a walk that clearly travels has reused steps, which are already mirrored.
        if (!m_clean || std::ranges::any_of(draft.steps, &Step::finished))
            mirrorRightward(draft, true);
        else if (facesLeft(draft.steps))
            mirror(draft, true);
    }

private:
    std::unique_ptr<FlowMethod> m_flow;
    std::unique_ptr<Segmenter> m_segmenter;
    float m_margin;
    bool m_clean;
};

} // namespace

std::unique_ptr<Representation> makeBodyFlow(std::unique_ptr<FlowMethod> flow, std::unique_ptr<Segmenter> segmenter,
                                             float margin, bool clean) {
    return std::make_unique<BodyFlow>(std::move(flow), std::move(segmenter), margin, clean);
}

} // namespace amble
