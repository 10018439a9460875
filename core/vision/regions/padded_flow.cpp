#include "core/vision/regions/padded_flow.h"

#include "core/vision/imaging/crop.h"

#include <opencv2/core.hpp>

namespace amble {
namespace {

constexpr float frameRows = 480;
constexpr float canvasWidth = 304;
constexpr float longestStep = 32;
constexpr float jumpLength = 100;
constexpr int workingRows = 72;

class PaddedFlow final : public Representation {
public:
    PaddedFlow(std::unique_ptr<FlowMethod> flow, int trim) : m_flow(std::move(flow)), m_trim(trim) {}

    [[nodiscard]] RegionFormat format() const override {
        return {.size = {38, 60},
                .channels = 2,
                .needsColour = m_flow->needsColour(),
                .flowZero = 0.5F,
                .flowScale = 0.25F};
    }

    [[nodiscard]] Draft plan(const Track& walk, const VideoInfo& info) const override {
        const FrameRange frames = walk.frames();
        Draft draft;
        for (int frame = frames.first; frame <= frames.last; ++frame)
            draft.steps.push_back(stepOf(walk, info, frame, std::min(frame + 1, frames.last)));
        draft.drop(Drop::Trimmed, [&](const Step& step) {
            return step.frame < frames.first + m_trim || step.frame > frames.last - m_trim;
        });
        draft.drop(Drop::NoNextFrame, [](const Step& step) { return step.frame == step.next; });
        return draft;
    }

    cv::Mat compute(const Step& step, const Pictures& pictures) override {
        const Box& box = step.box;
        const cv::Size grid(std::clamp(cvRound(workingRows * box.width / box.height), 4, 4 * workingRows),
                            workingRows);
        const float scale = frameRows / float(pictures.now.rows);
        const cv::Mat flow = flowInView(*m_flow, pictures.now, pictures.next, box, shiftOf(step), grid) * scale;
        const Box canvas = Box::around(float(grid.width) / 2, float(grid.height) / 2,
                                       canvasWidth / scale / box.width * float(grid.width),
                                       frameRows / scale / box.height * float(grid.height));
        return crop(flow, canvas, format().size, false);
    }

    void finish(Draft& draft) const override {
        draft.drop(Drop::Jump, [](const Step& step) { return cv::norm(step.picture, cv::NORM_INF) > jumpLength; });
        for (Step& step : draft.steps) {
            if (step.finished)
                continue;
            step.picture = step.picture.clone();
            cv::Mat values = step.picture.reshape(1);
            values.convertTo(values, CV_32F, 0.5 / longestStep, 0.5);
            cv::min(cv::max(values, 0), 1, values);
        }
    }

private:
    std::unique_ptr<FlowMethod> m_flow;
    int m_trim;
};

} // namespace

std::unique_ptr<Representation> makePaddedFlow(std::unique_ptr<FlowMethod> flow, int trim) {
    return std::make_unique<PaddedFlow>(std::move(flow), trim);
}

} // namespace amble
