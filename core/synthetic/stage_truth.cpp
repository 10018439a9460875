#include "core/synthetic/stage_truth.h"

#include "core/vision/imaging/crop.h"
#include "core/vision/regions/body_flow.h"

#include <opencv2/video/tracking.hpp>

namespace amble {
namespace {

class StageVideo final : public Video {
public:
    explicit StageVideo(Stage stage) : m_stage(std::move(stage)) {
        const cv::Size size = m_stage.render(0).picture.size();
        m_info = {.width = size.width, .height = size.height, .rate = m_stage.fps()};
        for (int frame = 0; frame < m_stage.frames(); ++frame)
            m_info.times.push_back(frame / m_stage.fps());
    }

    [[nodiscard]] const VideoInfo& info() const override { return m_info; }
    cv::Mat colour(int frame) override { return m_stage.render(frame).picture; }
    cv::Mat grey(int frame) override { return withChannels(colour(frame), 1); }

private:
    Stage m_stage;
    VideoInfo m_info;
};

double meanError(const cv::Mat& flow, const cv::Mat& truth, const cv::Mat& mask) {
    std::vector<cv::Mat> parts;
    cv::split(flow - truth, parts);
    cv::magnitude(parts[0], parts[1], parts[0]);
    return cv::mean(parts[0], mask)[0];
}

} // namespace

std::unique_ptr<Video> videoOf(const Stage& stage) {
    return std::make_unique<StageVideo>(stage);
}

Track trueTrack(const Stage& stage, int pass) {
    Track track;
    for (int frame = 0; frame < stage.frames(); ++frame) {
        const Rendering truth = stage.render(frame);
        const auto box = truth.boxes[pass];
        if (box && box->x > 0 && box->right() < float(truth.picture.cols) - 0.01F)
            track.put(frame, {*box, 1, Origin::Detected});
    }
    return track;
}

FlowErrors measureFlow(const Stage& stage, FlowMethod& method) {
    constexpr int samples = 12;
    const cv::Size grid(44, 64);
    const auto whole = cv::DISOpticalFlow::create(cv::DISOpticalFlow::PRESET_MEDIUM);
    FlowErrors errors;
    for (int i = 0; i < samples; ++i) {
        const int frame = stage.frames() * (samples + 2 * i) / (4 * samples);
        const Rendering now = stage.render(frame);
        const Rendering next = stage.render(frame + 1);
        const Step step{.box = now.boxes[0].value_or(Box()), .nextBox = next.boxes[0].value_or(Box())};
        const Box view = bodyView(step.box, 0.08F);
        const cv::Mat truth = crop(now.flow, view, grid);
        const cv::Mat mask = crop(now.owners == 1, view, grid) > 250;
        cv::Mat everywhere;
        whole->calc(withChannels(now.picture, 1), withChannels(next.picture, 1), everywhere);
        errors.regions +=
            meanError(flowInView(method, now.picture, next.picture, view, shiftOf(step), grid), truth, mask) /
            samples;
        errors.wholeFrame += meanError(crop(everywhere, view, grid), truth, mask) / samples;
    }
    return errors;
}

} // namespace amble
