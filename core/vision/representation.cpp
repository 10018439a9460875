#include "core/vision/representation.h"

namespace amble {

void Draft::drop(Drop reason, const std::function<bool(const Step&)>& test) {
    std::erase_if(steps, [&](const Step& step) {
        const bool fails = test(step);
        if (fails)
            dropped[step.frame] = reason;
        return fails;
    });
}

std::string Representation::encode(Draft draft) const {
    finish(draft);
    std::vector<cv::Mat> pictures;
    std::vector<int> frames;
    for (const Step& step : draft.steps) {
        pictures.push_back(step.picture);
        frames.push_back(step.frame);
    }
    return Regions::encode(pictures, frames, draft.dropped);
}

Step stepOf(const Track& walk, const VideoInfo& info, int frame, int next) {
    return {frame, next, walk.at(frame).box, walk.at(next).box, info.duration({frame, next})};
}

cv::Point2f shiftOf(const Step& step) {
    return {step.nextBox.centreX() - step.box.centreX(), step.nextBox.centreY() - step.box.centreY()};
}

} // namespace amble
