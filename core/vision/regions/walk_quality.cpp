#include "core/vision/regions/walk_quality.h"

#include "core/base/phrase.h"
#include "core/base/statistics.h"
#include "core/vision/regions/walk_signals.h"

#include <algorithm>

namespace amble {

namespace {

/// A half at `poor`, and 1 from `good` on.
float grade(double value, double poor, double good) {
    return float(std::clamp(0.5 + (value - poor) / (good - poor) / 2, 0.0, 1.0));
}

/// The box ends at the picture's top or bottom, and is too wide for a whole body.
bool isCut(const Box& box, cv::Size picture) {
    const float reach = 0.015F * box.height;
    return (box.y < reach || box.bottom() > float(picture.height) - reach) && box.width > 0.55F * box.height;
}

} // namespace

WalkQuality WalkQuality::of(const Regions& regions, int maskChannel, const Track& boxes, cv::Size picture) {
    WalkQuality quality{.worstFrame = boxes.first};
    const auto weigh = [&](Flaw flaw, float score) {
        if (score < std::min(quality.score, 0.5F))
            quality.flaw = flaw;
        quality.score = std::min(quality.score, score);
    };
    if (regions.steps() == 0)
        return quality;

    if (!picture.empty()) {
        std::vector<float> heights;
        double cut = 0;
        for (const int frame : regions.frames()) {
            heights.push_back(boxes.at(frame).box.height);
            cut += isCut(boxes.at(frame).box, picture) ? 1 : 0;
        }
        weigh(Flaw::TooSmall, grade(median(heights), 32, 64));
        weigh(Flaw::CutOff, grade(cut / regions.steps(), 0.6, 0));
    }
    if (maskChannel < 0)
        return quality;

    std::vector<cv::Mat> masks(regions.steps());
    for (int step = 0; cv::Mat& mask : masks)
        cv::extractChannel(regions.picture(step++), mask, maskChannel);
    quality.agreement = maskAgreement(masks);
    quality.worstFrame = regions.frames()[std::ranges::min_element(quality.agreement) - quality.agreement.begin()];
    const auto isHidden = [](const auto& entry) { return entry.second == Drop::Hidden; };
    weigh(Flaw::Hidden,
          grade(double(std::ranges::count_if(regions.dropped(), isHidden)) / boxes.frames().count(), 0.5, 0));
    weigh(Flaw::Noisy, grade(median(quality.agreement), 0.62, 0.85));
    Cadence cadence = cadenceOf(masks);

    if (!quality.poor()) // noise hides the steps too, and is then the cause
        weigh(Flaw::NoSteps, grade(cadence.strength, 0.06, 0.25));
    quality.stance = std::move(cadence.wave);
    return quality;
}

std::string describe(WalkQuality::Flaw flaw) {
    switch (flaw) {
    case WalkQuality::Flaw::None:
        break;
    case WalkQuality::Flaw::TooSmall:
        return phrase("the person is too small in the picture");
    case WalkQuality::Flaw::CutOff:
        return phrase("the edge of the picture cuts the person");
    case WalkQuality::Flaw::Hidden:
        return phrase("the person is hidden for much of the walk");
    case WalkQuality::Flaw::Noisy:
        return phrase("the silhouettes are noisy");
    case WalkQuality::Flaw::NoSteps:
        return phrase("no steady steps can be seen");
    }
    return {};
}

} // namespace amble
