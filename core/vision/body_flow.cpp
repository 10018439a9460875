#include "core/vision/body_flow.h"

#include "core/vision/background.h"
#include "core/vision/crop.h"

#include <opencv2/imgproc.hpp>

namespace amble {
namespace {

constexpr double stepsPerSecond = 25;
constexpr int columns = 44;
constexpr int rows = 64;
constexpr float jumpSpeed = 8;        // body heights a second: faster than any sprinter
constexpr double faintContrast = 0.7; // the silhouette rises from 0 to 1 between these
constexpr double fullContrast = 2;
constexpr double longestGapSeconds = 1.05;

bool touchesEdge(const Box& box, const VideoInfo& info) {
    const float reach = 0.2F * box.height;
    return box.centreX() < reach || box.centreX() > float(info.width) - reach || box.y < 0.01F * box.height;
}

class BodyFlow final : public Representation {
public:
    BodyFlow(std::unique_ptr<FlowMethod> flow, float margin) : m_flow(std::move(flow)), m_margin(margin) {}

    [[nodiscard]] RegionFormat format() const override {
        return {.size = {columns, rows},
                .channels = 3,
                .needsColour = m_flow->needsColour(),
                .needsBackground = true,
                .flowScale = 2,
                .maskChannel = 2};
    }

    [[nodiscard]] Draft plan(const Track& walk, const VideoInfo& info) const override {
        const FrameRange frames = walk.frames();
        Draft draft;
        for (int frame = frames.first; frame < frames.last; ++frame)
            draft.dropped[frame] = Drop::Resampled;
        draft.dropped[frames.last] = Drop::NoNextFrame;
        // The ticks count from the video's start, so that walks which overlap in time share their frames.
        for (int frame = frames.first; frame < frames.last; ++frame) {
            if (info.duration({frame, frame + 1}) > longestGapSeconds) {
                draft.dropped[frame] = Drop::Jump;
                continue;
            }
            const auto tickAt = [&](int at) { return std::ceil(info.times[at] * stepsPerSecond - 0.25); };
            const int next =
                std::clamp(info.frameAt(info.times[frame] + 1 / stepsPerSecond), frame + 1, frames.last);
            for (int ticks = int(tickAt(frame + 1) - tickAt(frame)); ticks > 0; --ticks) {
                draft.steps.push_back(stepOf(walk, info, frame, next));
                draft.dropped.erase(frame);
            }
        }
        draft.drop(Drop::Jump, [](const Step& step) {
            return cv::norm(shiftOf(step)) > jumpSpeed * step.box.height * step.seconds;
        });
        // Where the edge cuts nearly every frame, a cut body is better than none.
        const auto cut = [&](const Step& step) { return touchesEdge(step.box, info); };
        if (double(draft.steps.size()) - double(std::ranges::count_if(draft.steps, cut)) >= 0.8 * stepsPerSecond)
            draft.drop(Drop::AtEdge, cut);
        return draft;
    }

    cv::Mat compute(const Step& step, const Pictures& pictures) override {
        const Box view = bodyView(step.box, m_margin);
        const cv::Size size(columns, rows);
        const cv::Mat flow = flowInView(*m_flow, pictures.now, pictures.next, view, shiftOf(step), size) /
                             (step.box.height * step.seconds);
        const cv::Mat grey = withChannels(crop(pictures.now, view, size), 1);
        cv::Mat mask;
        if (pictures.silhouettes) {
            grey.convertTo(mask, CV_32F, 1.0 / 255);
        } else {
            const Box behind = rescaled(view, pictures.now.size(), pictures.background.size());
            // A body is narrow; whatever is broader than half the region is shadow or a change of light.
            cv::morphologyEx(foregroundContrast(grey, crop(pictures.background, behind, size)), mask,
                             cv::MORPH_TOPHAT, cv::Mat::ones(1, 21, CV_8U));
            mask = (mask - faintContrast) / (fullContrast - faintContrast);
            cv::min(cv::max(mask, 0), 1, mask);
        }
        cv::Mat picture;
        cv::merge(std::vector{flow, mask}, picture);
        return picture;
    }

    void finish(Draft& draft) const override {
        float travel = 0;
        for (const Step& step : draft.steps)
            travel += shiftOf(step).x / step.box.height;
        if (travel >= 0)
            return;
        for (Step& step : draft.steps) {
            cv::Mat mirrored;
            cv::flip(step.picture, mirrored, 1);
            step.picture = mirrored.mul(cv::Scalar(-1, 1, 1));
        }
    }

private:
    std::unique_ptr<FlowMethod> m_flow;
    float m_margin;
};

} // namespace

Box bodyView(const Box& box, float margin) {
    const float height = box.height * (1 + 2 * margin);
    return Box::around(box.centreX(), box.centreY(), height * columns / rows, height);
}

std::unique_ptr<Representation> makeBodyFlow(std::unique_ptr<FlowMethod> flow, float margin) {
    return std::make_unique<BodyFlow>(std::move(flow), margin);
}

} // namespace amble
