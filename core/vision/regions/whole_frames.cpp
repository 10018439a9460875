#include "core/vision/regions/whole_frames.h"

#include "core/vision/imaging/crop.h"

#include <opencv2/imgproc.hpp>

namespace amble {
namespace {

class WholeFrames final : public Representation {
public:
    WholeFrames(cv::Size size, int interval) : m_size(size), m_interval(interval) {}

    [[nodiscard]] RegionFormat format() const override {
        return {.size = m_size, .channels = 3, .needsColour = true};
    }

    [[nodiscard]] Draft plan(const Track& walk, const VideoInfo& info) const override {
        Draft draft;
        for (int frame = walk.first; frame <= walk.frames().last; ++frame)
            draft.steps.push_back(stepOf(walk, info, frame, frame));
        draft.drop(Drop::Resampled, [&](const Step& step) { return step.frame % m_interval != 0; });
        return draft;
    }

    cv::Mat compute(const Step& /*step*/, const Pictures& pictures) override {
        return wholeFrame(pictures.now, m_size);
    }

private:
    cv::Size m_size;
    int m_interval;
};

} // namespace

cv::Mat wholeFrame(const cv::Mat& frame, cv::Size size) {
    cv::Mat picture;
    cv::resize(frame, picture, size, 0, 0, cv::INTER_AREA);
    cv::cvtColor(withChannels(picture, 3), picture, cv::COLOR_BGR2RGB);
    picture.convertTo(picture, CV_32F, 1.0 / 255);
    return picture;
}

std::unique_ptr<Representation> makeWholeFrames(cv::Size size, int interval) {
    return std::make_unique<WholeFrames>(size, interval);
}

} // namespace amble
