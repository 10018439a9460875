#include "core/vision/regions/cleaning.h"

#include "core/base/statistics.h"
#include "core/vision/regions/walk_signals.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace amble {

namespace {

constexpr std::size_t longestFilledGap = 4; // steps

/// The mean of a power of the legs' flow across the picture, relative to the torso's.
double legMoment(const cv::Mat& picture, int power) {
    const cv::Point2f torso = torsoFlow(picture);
    double sum = 0;
    double area = 1e-3;
    for (const cv::Vec3f& pixel : cv::Mat_<cv::Vec3f>(picture.rowRange(picture.rows * 5 / 8, picture.rows))) {
        const float relative = pixel[0] - torso.x;
        sum += pixel[2] * relative * relative * (power == 3 ? relative : 1);
        area += pixel[2];
    }
    return sum / area;
}

/// The variance of the flow in the head and shoulders, which move as one unless something passes in front.
double shoulderScatter(const cv::Mat& picture, const cv::Mat& mask) {
    const cv::Range rows(0, picture.rows * 5 / 16);
    cv::Scalar mean;
    cv::Scalar deviation;
    cv::meanStdDev(picture.rowRange(rows), mean, deviation, mask.rowRange(rows) > 0.5);
    return deviation[0] * deviation[0] + deviation[1] * deviation[1];
}

std::vector<std::optional<Drop>> faultsOf(const std::vector<Step>& steps, const std::vector<cv::Mat>& masks,
                                          bool strict) {
    constexpr std::ptrdiff_t reach = 3; // steps
    const float leastAgreement = strict ? 0.55F : 0.4F;
    const std::vector<float> agreement = maskAgreement(masks);
    std::vector<double> movement;
    std::vector<double> scatter;
    for (const auto& [step, mask] : std::views::zip(steps, masks)) {
        movement.push_back(legMoment(step.picture, 2));
        scatter.push_back(shoulderScatter(step.picture, mask));
    }
    const double frozen = 0.01 * quantile(movement, 0.75);
    const double torn = std::max(8 * median(scatter), 0.1 * median(movement));
    const float unlike = quantile(agreement, 0.75) - 0.15F;
    std::vector<bool> doubtful;
    for (std::size_t i = 0; i < steps.size(); ++i)
        doubtful.push_back(strict && (agreement[i] < unlike || scatter[i] > torn));

    // One doubtful picture may be an arm's swing. Among several, those between and beside them are hidden too.
    std::vector<std::optional<Drop>> faults(steps.size());
    for (std::ptrdiff_t i = 0; i < std::ssize(steps); ++i)
        if (agreement[i] < leastAgreement ||
            std::count(doubtful.begin() + std::max<std::ptrdiff_t>(0, i - reach),
                       doubtful.begin() + std::min(std::ssize(steps), i + reach + 1), true) > reach)
            faults[i] = Drop::Hidden;
        else if (movement[i] < frozen)
            faults[i] = Drop::Frozen;
    // Less than a stride is worse than one with faults.
    if (std::ranges::count(faults, std::optional<Drop>()) < regionRate)
        for (std::size_t i = 0; i < faults.size(); ++i)
            if (agreement[i] >= leastAgreement)
                faults[i].reset();
    return faults;
}

void closeGaps(Draft& draft, const std::vector<std::optional<Drop>>& faults, double period) {
    std::vector<Step> kept;
    std::size_t gap = 0;
    std::size_t skip = 0;
    for (std::size_t i = 0; i < faults.size(); ++i) {
        const Step& step = draft.steps[i];
        if (faults[i] || skip > 0) {
            draft.dropped[step.frame] = faults[i].value_or(Drop::Hidden);
            gap += skip == 0 ? 1 : 0;
            skip -= skip > 0 ? 1 : 0;
            continue;
        }
        const auto spare = std::size_t(std::lround(std::fmod(double(std::exchange(gap, 0)), period)));
        if (!kept.empty() && spare <= longestFilledGap) {
            kept.insert(kept.end(), spare, Step(kept.back()));
        } else if (const auto more = std::size_t(std::lround(period)) - spare; !kept.empty() && more > 0) {
            draft.dropped[step.frame] = Drop::Hidden;
            skip = more - 1;
            continue;
        }
        kept.push_back(step);
    }
    draft.steps = std::move(kept);
}

void speedUp(Draft& draft, int times) {
    std::vector<Step> kept;
    for (std::size_t i = 0; i < draft.steps.size(); ++i) {
        Step step = draft.steps[i];
        if (i % times != 0) {
            draft.dropped[step.frame] = Drop::SlowMotion;
            continue;
        }
        if (!step.finished)
            step.picture = step.picture.mul(cv::Scalar(times, times, 1)) + 0;
        kept.push_back(step);
    }
    draft.steps = std::move(kept);
}

} // namespace

std::vector<cv::Mat> masksOf(const std::vector<Step>& steps) {
    std::vector<cv::Mat> masks;
    for (const Step& step : steps)
        cv::extractChannel(step.picture, masks.emplace_back(), 2);
    return masks;
}

void dropCutFeet(Draft& draft, const VideoInfo& info) {
    const auto cut = [&](const Step& step) {
        return step.box.bottom() > float(info.height) - 0.01F * step.box.height;
    };
    if (std::ssize(draft.steps) - std::ranges::count_if(draft.steps, cut) >= regionRate * 3 / 2)
        draft.drop(Drop::AtEdge, cut);
    // A box that is also wide holds much less than a body.
    const auto halved = [&](const Step& step) { return cut(step) && step.box.width > 0.55F * step.box.height; };
    if (!std::ranges::all_of(draft.steps, halved))
        draft.drop(Drop::AtEdge, halved);
}

void cleanSteps(Draft& draft, bool strict) {
    if (draft.steps.empty())
        return;
    const std::vector<cv::Mat> masks = masksOf(draft.steps);
    const auto faults = faultsOf(draft.steps, masks, strict);
    // Faulty masks would drown the rhythm, so the last good one stands in for them.
    std::vector<cv::Mat> good = masks;
    const auto firstGood = std::ranges::find(faults, std::optional<Drop>());
    if (firstGood == faults.end())
        return; // the walk's quality says so, and the user can see why
    for (std::size_t i = 0; i < good.size(); ++i)
        if (faults[i])
            good[i] = i == 0 ? masks[firstGood - faults.begin()] : good[i - 1];
    const Cadence cadence = cadenceOf(good);
    closeGaps(draft, faults, regionRate / std::max(cadence.hertz, 0.2));
    if (cadence.slowedBy() > 1)
        speedUp(draft, cadence.slowedBy());
    for (const Step& step : draft.steps)
        draft.dropped.erase(step.frame);
}

cv::Point2f torsoFlow(const cv::Mat& picture) {
    cv::Vec3f sum(0, 0, 1e-3F);
    for (const cv::Vec3f& pixel : cv::Mat_<cv::Vec3f>(picture.rowRange(picture.rows / 8, picture.rows * 7 / 16)))
        sum += cv::Vec3f(pixel[0], pixel[1], 1) * pixel[2];
    return {sum[0] / sum[2], sum[1] / sum[2]};
}

bool facesLeft(const std::vector<Step>& steps) {
    constexpr double leastTravel = 0.15; // body heights a second
    double travel = 0;
    double swing = 0;
    for (const Step& step : steps) {
        travel += torsoFlow(step.picture).x;
        swing += legMoment(step.picture, 3);
    }
    return (std::abs(travel) > leastTravel * double(steps.size()) ? travel : swing) < 0;
}

} // namespace amble
