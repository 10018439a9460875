#include "core/vision/regions/padded_flow.h"

#include "core/vision/imaging/crop.h"

#include <opencv2/core.hpp>
#include <opencv2/geometry.hpp>
#include <opencv2/imgproc.hpp>

namespace amble {
namespace {

constexpr float frameRows = 480;
constexpr float canvasWidth = 304;
constexpr float longestStep = 32;
constexpr float jumpLength = 100;
constexpr int workingRows = 72;

/// How far the ground moves in a step, in pixels of the pictures, whose third channel is the silhouette. It is the
/// shift that best matches the silhouettes' lowest rows with later ones, as a foot stands for a while. Flow itself
/// would give too little, since a sole slides along its own outline.
float groundStep(const std::vector<Step>& steps) {
    constexpr int soleRows = 2;
    constexpr double lagSeconds = 0.16;
    const int lag = std::max(1, cvRound(lagSeconds / steps.front().seconds));
    const int width = steps.front().picture.cols;
    cv::Mat soles = cv::Mat::zeros(int(steps.size()), 2 * width, CV_32F);
    const cv::Range middle(width / 2, width / 2 + width);
    for (int i = 0; i < soles.rows; ++i) {
        cv::Mat mask;
        cv::extractChannel(steps[i].picture, mask, 2);
        if (const int bottom = cv::boundingRect(mask > 0.5).br().y; bottom >= soleRows)
            cv::reduce(mask.rowRange(bottom - soleRows, bottom), soles.row(i).colRange(middle), 0, cv::REDUCE_SUM);
    }
    if (soles.rows <= lag)
        return 0;
    cv::Mat_<float> match;
    cv::matchTemplate(soles.rowRange(lag, soles.rows), soles({0, soles.rows - lag}, middle), match, cv::TM_CCORR);
    const auto peak = int(std::max_element(match[0] + 1, match[0] + match.cols - 1) - match[0]);
    const float before = match(peak) - match(peak - 1);
    const float after = match(peak) - match(peak + 1);
    if (std::min(before, after) <= 0)
        return 0;
    return (float(peak - middle.start) + (before - after) / (before + after) / 2) / float(lag);
}

class PaddedFlow final : public Representation {
public:
    PaddedFlow(std::unique_ptr<FlowMethod> flow, int trim, std::unique_ptr<Segmenter> segmenter)
        : m_flow(std::move(flow)), m_segmenter(std::move(segmenter)), m_trim(trim) {}

    [[nodiscard]] RegionFormat format() const override {
        return {.size = {38, 60},
                .channels = 2,
                .needsColour = m_flow->needsColour() || (m_segmenter && m_segmenter->needsColour()),
                .needsBackground = m_segmenter && m_segmenter->needsBackground(),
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
        cv::Mat flow = flowInView(*m_flow, pictures.now, pictures.next, box, shiftOf(step), grid) * scale;
        if (m_segmenter) {
            const cv::Mat mask = m_segmenter->silhouette(pictures, box, grid);
            std::vector<cv::Mat> axes;
            cv::split(flow, axes);
            cv::merge(std::vector<cv::Mat>{axes[0].mul(mask), axes[1].mul(mask), mask}, flow);
        }
        const Box canvas = Box::around(float(grid.width) / 2, float(grid.height) / 2,
                                       canvasWidth / scale / box.width * float(grid.width),
                                       frameRows / scale / box.height * float(grid.height));
        return crop(flow, canvas, format().size, false);
    }

    void finish(Draft& draft) const override {
        const auto onTheSpot = [](const Step& step) { return !step.finished && step.box == step.nextBox; };
        const float ground = m_segmenter && !draft.steps.empty() && std::ranges::all_of(draft.steps, onTheSpot)
                                 ? groundStep(draft.steps) * canvasWidth / float(format().size.width)
                                 : 0;
        draft.drop(Drop::Jump, [](const Step& step) { return cv::norm(step.picture, cv::NORM_INF) > jumpLength; });
        for (Step& step : draft.steps) {
            if (step.finished)
                continue;
            cv::Mat flow;
            cv::transform(step.picture, flow, cv::Matx23f(1, 0, -ground, 0, 1, 0));
            step.picture = flow;
            cv::Mat values = step.picture.reshape(1);
            values.convertTo(values, CV_32F, 0.5 / longestStep, 0.5);
            cv::min(cv::max(values, 0), 1, values);
        }
    }

private:
    std::unique_ptr<FlowMethod> m_flow;
    std::unique_ptr<Segmenter> m_segmenter;
    int m_trim;
};

} // namespace

std::unique_ptr<Representation> makePaddedFlow(std::unique_ptr<FlowMethod> flow, int trim,
                                               std::unique_ptr<Segmenter> segmenter) {
    return std::make_unique<PaddedFlow>(std::move(flow), trim, std::move(segmenter));
}

} // namespace amble
