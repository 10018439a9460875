#include "core/vision/regions/walk_signals.h"

#include "core/base/statistics.h"
#include "core/vision/imaging/crop.h"

#include <opencv2/geometry.hpp>
#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace amble {

namespace {

constexpr double slowestWalk = 1.15; // steps a second
constexpr double fastestWalk = 2.9;
constexpr double usualWalk = 1.85;
constexpr double slowestVideo = 0.2;
constexpr double sideStance = 0.13;
/// From the front, left and right steps differ, which looks like half the pace. So a slow rhythm must be this many
/// times stronger to count.
constexpr double slowMotionOdds = 3;
constexpr double clearRhythm = 0.35; // which that difference does not reach, so that half the odds will do

/// The standard deviation of the shins and feet across the picture at a wide stance, in the picture's height. It is
/// about 0.15 from the side, and 0.11 from halfway to the front.
double stanceOf(std::span<const cv::Mat> masks) {
    std::vector<double> widths;
    for (const cv::Mat& mask : masks) {
        const cv::Moments legs = cv::moments(mask.rowRange(mask.rows * 23 / 32, mask.rows));
        widths.push_back(std::sqrt(legs.mu20 / (legs.m00 + 1e-6)) / mask.rows);
    }
    return quantile(widths, 0.9);
}

/// A row for each mask: its legs plus their mirror image, in which left and right steps are alike, less the mean.
cv::Mat legRows(std::span<const cv::Mat> masks) {
    cv::Mat rows;
    for (const cv::Mat& mask : masks) {
        cv::Mat legs;
        cv::Mat mirrored;
        cv::resize(mask.rowRange(mask.rows * 9 / 16, mask.rows), legs, {22, 7}, 0, 0, cv::INTER_AREA);
        cv::flip(legs, mirrored, 1);
        rows.push_back(cv::Mat(cv::Mat(legs + mirrored).colRange(0, 11)).clone().reshape(1, 1));
    }
    cv::Mat mean;
    cv::reduce(rows, mean, 0, cv::REDUCE_AVG);
    return rows - cv::repeat(mean, rows.rows, 1);
}

/// The share of the rows' variance at one frequency. It is summed over stretches of a few cycles, since a pace
/// drifts.
double powerAt(const cv::Mat& rows, double hertz) {
    const int stretches = std::max(1, int(rows.rows * hertz / regionRate / 4));
    cv::Mat_<float> waves(2, rows.rows);
    for (int i = 0; i < rows.rows; ++i) {
        const double angle = 2 * std::numbers::pi * hertz * i / regionRate;
        waves(0, i) = float(std::cos(angle));
        waves(1, i) = float(std::sin(angle));
    }
    double power = 0;
    for (int i = 0; i < stretches; ++i) {
        const cv::Range range(rows.rows * i / stretches, rows.rows * (i + 1) / stretches);
        power += 2 * cv::norm(waves.colRange(range) * rows.rowRange(range), cv::NORM_L2SQR) / range.size();
    }
    constexpr double flicker = 2e-3; // the variance of an outline that stands still
    return power / (cv::norm(rows, cv::NORM_L2SQR) + flicker * double(rows.total()));
}

Cadence strongestBetween(const cv::Mat& rows, double lowest, double highest) {
    constexpr double ratio = 1.025;
    Cadence best;
    for (int i = 0; lowest * std::pow(ratio, i) < highest; ++i)
        if (const double hertz = lowest * std::pow(ratio, i), power = powerAt(rows, hertz); power > best.strength)
            best = {hertz, power};
    return best;
}

} // namespace

int Cadence::slowedBy() const {
    return hertz <= 0 || hertz >= slowestWalk ? 1 : cvRound(usualWalk / hertz);
}

Cadence cadenceOf(std::span<const cv::Mat> masks) {
    if (masks.empty())
        return {};
    const cv::Mat rows = legRows(masks);
    Cadence cadence = strongestBetween(rows, slowestWalk, fastestWalk);
    // One and a half cycles are the least that show a rhythm.
    const Cadence slow = strongestBetween(rows, std::max(slowestVideo, 1.5 * regionRate / rows.rows), slowestWalk);
    if (slow.strength > (slow.strength > clearRhythm ? slowMotionOdds / 2 : slowMotionOdds) * cadence.strength) {
        cadence = slow;
        // At a slant, the legs part on one step and overlap on the next, so their strongest rhythm is the stride's.
        if (stanceOf(masks) < sideStance)
            cadence.hertz *= 2;
    }

    // The pattern that varies most, signed so that it is the feet being apart.
    const cv::PCA pattern(rows, cv::noArray(), cv::PCA::DATA_AS_ROW, 1);
    const cv::Mat weights = pattern.eigenvectors.reshape(1, 7);
    cv::Mat wave = pattern.project(rows) * (cv::sum(weights.colRange(9, 11))[0] > 0 ? -1 : 1);
    cv::normalize(wave, wave, 1, 0, cv::NORM_INF);
    cadence.wave.assign(wave.begin<float>(), wave.end<float>());
    return cadence;
}

std::vector<float> maskAgreement(std::span<const cv::Mat> masks) {
    constexpr std::ptrdiff_t reach = regionRate; // the view of someone who passes close by changes within seconds
    std::vector<cv::Mat> bodies;
    std::vector<cv::Mat> sums{cv::Mat()};
    for (const cv::Mat& mask : masks) {
        cv::Mat body;
        cv::threshold(mask.rowRange(0, mask.rows * 9 / 16), body, 0.5, 1, cv::THRESH_BINARY);
        // A box may trail the person, which says nothing of the mask.
        if (const cv::Moments mass = cv::moments(body); mass.m00 > 0)
            body = crop(body,
                        {float(std::round(mass.m10 / mass.m00 - (body.cols - 1) / 2.0)), 0, float(body.cols),
                         float(body.rows)},
                        body.size(), false);
        if (bodies.empty())
            sums[0] = cv::Mat::zeros(body.size(), CV_32F);
        sums.emplace_back(sums.back() + body);
        bodies.push_back(body > 0);
    }
    std::vector<float> agreement;
    for (std::ptrdiff_t i = 0; i < std::ssize(bodies); ++i) {
        const std::ptrdiff_t first = std::max<std::ptrdiff_t>(0, i - reach);
        const std::ptrdiff_t end = std::min(std::ssize(bodies), i + reach + 1);
        const cv::Mat usual = sums[end] - sums[first] > double(end - first) / 2;
        agreement.push_back(float(cv::countNonZero(usual & bodies[i])) /
                            float(std::max(1, cv::countNonZero(usual | bodies[i]))));
    }
    return agreement;
}

} // namespace amble
