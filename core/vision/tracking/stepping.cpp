#include "core/vision/tracking/stepping.h"

#include "core/base/statistics.h"
#include "core/vision/imaging/crop.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>

namespace amble {

namespace {

constexpr int patchColumns = 32;
constexpr int patchRows = 24;
constexpr float pixelsPerBodyHeight = 40;

constexpr double reachSeconds = 0.7;
constexpr float standingChange = 0.03F;
constexpr float steppingChange = 0.1F;
/// In body heights. A walker's head rises and falls by about 0.025, and a detector's boxes jitter by as much.
constexpr float jumpingBounce = 0.035F;

/// How far the top of the box strays from a straight line through time, as a share of its height.
float bounceOf(std::span<const LegSample> samples) {
    std::vector<TimedBox> tops;
    for (const LegSample& sample : samples)
        tops.push_back({sample.box.time, Box::around(0, sample.box.box.y, 1, sample.box.box.height)});
    std::vector<float> strays;
    for (const TimedBox& top : tops) {
        const Box line = fitBox(tops, top.time, 1, 1).box;
        strays.push_back(std::abs(top.box.centreY() - line.centreY()) / line.height);
    }
    return median(std::move(strays));
}

} // namespace

LegPatch LegPatch::of(const cv::Mat& colour, const Box& box) {
    const float pixel = box.height / pixelsPerBodyHeight;
    const Box view = Box::around(box.centreX(), box.y + 0.8F * box.height, patchColumns * pixel, patchRows * pixel);
    cv::Mat grey = withChannels(crop(colour, view, {patchColumns, patchRows}), 1);
    cv::GaussianBlur(grey, grey, {3, 3}, 0.7);
    return {grey, view};
}

float legChange(const LegPatch& before, const LegPatch& after) {
    // A detector's boxes jitter in size, so both are seen at the scale of the first.
    const float scale = before.view.height / after.view.height;
    const cv::Mat searched =
        crop(after.grey, Box::around(patchColumns / 2.F, patchRows / 2.F, patchColumns * scale, patchRows * scale),
             after.grey.size());
    cv::Mat correlation;
    cv::matchTemplate(searched, before.grey(cv::Rect(7, 4, patchColumns - 14, patchRows - 8)), correlation,
                      cv::TM_CCOEFF_NORMED);
    double best = 0;
    cv::minMaxLoc(correlation, nullptr, &best);
    return std::max(0.F, 1 - float(best));
}

Legs legsAt(std::span<const LegSample> samples, double time) {
    const auto timeOf = [](const LegSample& sample) { return sample.box.time; };
    const std::span near(std::ranges::lower_bound(samples, time - reachSeconds, {}, timeOf),
                         std::ranges::upper_bound(samples, time + reachSeconds, {}, timeOf));
    std::vector<float> changes;
    for (const LegSample& sample : near)
        if (sample.change >= 0)
            changes.push_back(sample.change);
    if (changes.size() < 3)
        return Legs::Unknown;

    if (bounceOf(near) > jumpingBounce)
        return Legs::Jumping;
    if (quantile(changes, 0.75) < standingChange)
        return Legs::Standing;
    return median(changes) > steppingChange ? Legs::Stepping : Legs::Unknown;
}

} // namespace amble
