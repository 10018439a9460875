#include "core/vision/regions/representation.h"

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
    return Regions::encode(pictures, frames, draft.dropped, draft.mirrored);
}

Step stepOf(const Track& walk, const VideoInfo& info, int frame, int next) {
    return {frame, next, walk.at(frame).box, walk.at(next).box, info.duration({frame, next})};
}

cv::Point2f shiftOf(const Step& step) {
    return {step.nextBox.centreX() - step.box.centreX(), step.nextBox.centreY() - step.box.centreY()};
}

void reuseSteps(Draft& draft, const Draft& before, const Regions& regions) {
    // Finishing mirrors a walk by its direction, so both must clearly go the same way.
    const auto heading = [](const std::vector<Step>& steps) {
        return steps.empty() ? 0
                             : int(std::clamp((steps.back().box.centreX() - steps.front().box.centreX()) /
                                                  steps.front().box.height,
                                              -1.F, 1.F));
    };
    if (heading(draft.steps) * heading(before.steps) != 1)
        return;
    for (Step& step : draft.steps) {
        const auto old = std::ranges::lower_bound(before.steps, step.frame, {}, &Step::frame);
        const auto stored = std::ranges::lower_bound(regions.frames(), step.frame);
        step.finished = old != before.steps.end() && stored != regions.frames().end() && *stored == step.frame &&
                        std::tie(old->frame, old->next, old->box, old->nextBox) ==
                            std::tie(step.frame, step.next, step.box, step.nextBox);
        if (step.finished)
            step.picture = regions.picture(int(stored - regions.frames().begin()));
    }
}

} // namespace amble
