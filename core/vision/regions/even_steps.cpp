#include "core/vision/regions/even_steps.h"

#include <opencv2/core.hpp>

namespace amble {
namespace {

constexpr float jumpSpeed = 8; // body heights a second: faster than any sprinter
constexpr double longestGapSeconds = 1.05;

bool touchesEdge(const Box& box, const VideoInfo& info) {
    const float reach = 0.2F * box.height;
    return box.centreX() < reach || box.centreX() > float(info.width) - reach || box.y < 0.01F * box.height;
}

} // namespace

Draft planEvenSteps(const Track& walk, const VideoInfo& info, double stepsPerSecond, bool paired, int hold) {
    const FrameRange frames = walk.frames();
    // The ticks count from the video's start, so that walks which overlap in time share their frames.
    const auto tickAt = [&](int frame) { return std::ceil(info.times[frame] * stepsPerSecond - 0.25); };
    Draft draft;
    draft.dropped[frames.last] = paired ? Drop::NoNextFrame : Drop::Trimmed;
    for (int frame = frames.first; frame < frames.last; ++frame) {
        const int next =
            std::clamp(info.frameAt(info.times[frame] + hold / stepsPerSecond), frame + 1, frames.last);
        const Step step = stepOf(walk, info, frame, paired ? next : frame + 1);
        const auto ticks = std::size_t(tickAt(frame + 1) - tickAt(frame));
        const bool held = ticks == 1 && std::int64_t(tickAt(frame)) % hold != 0 && !draft.steps.empty();
        if (info.duration({frame, frame + 1}) > longestGapSeconds ||
            cv::norm(shiftOf(step)) > jumpSpeed * step.box.height * step.seconds) {
            draft.dropped[frame] = Drop::Jump;
        } else if (ticks == 0 || held) {
            draft.dropped[frame] = Drop::Resampled;
            if (held)
                draft.steps.push_back(draft.steps.back());
        } else {
            draft.steps.insert(draft.steps.end(), ticks, paired ? step : stepOf(walk, info, frame, frame));
        }
    }
    // Where the edge cuts nearly every frame, a cut body is better than none.
    const auto cut = [&](const Step& step) { return touchesEdge(step.box, info); };
    if (double(draft.steps.size()) - double(std::ranges::count_if(draft.steps, cut)) >= 0.8 * stepsPerSecond)
        draft.drop(Drop::AtEdge, cut);
    return draft;
}

void mirrorRightward(Draft& draft, bool flow) {
    if (!draft.steps.empty() && draft.steps.back().nextBox.centreX() < draft.steps.front().box.centreX())
        mirror(draft, flow);
}

void mirror(Draft& draft, bool flow) {
    draft.mirrored = true;
    cv::Mat last;
    cv::Mat mirrored;
    for (Step& step : draft.steps) {
        if (step.finished)
            continue;
        if (step.picture.data != last.data) { // repeated steps share their picture
            last = step.picture;
            mirrored.release();
            cv::flip(last, mirrored, 1);
            if (flow)
                cv::multiply(mirrored, cv::Scalar(-1, 1, 1), mirrored);
        }
        step.picture = mirrored;
    }
}

} // namespace amble
