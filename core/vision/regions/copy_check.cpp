#include "core/vision/regions/copy_check.h"

#include "core/base/statistics.h"
#include "core/vision/imaging/crop.h"
#include "core/vision/regions/frame_differences.h"
#include <opencv2/imgproc.hpp>
#include <opencv2/video/tracking.hpp>
#include <ranges>

namespace amble {

namespace {

constexpr double leastCorrelation = 0.9;
/// In body heights. On KTH, most walks of copies stay below 0.002, and other takes above 0.0045. A very even walker
/// can come closer, so between these two the grey pictures must agree too.
constexpr double sureResidual = 0.0015;
constexpr double mostResidual = 0.003;
constexpr double leastGreyCorrelation = 0.975;

struct Alignment {
    double correlation = 0;
    cv::Matx23f warp; ///< From the first picture's pixels to the second's.
};

Alignment align(const cv::Mat& first, const cv::Mat& second) {
    constexpr int reach = 4;
    cv::Mat fits;
    cv::matchTemplate(second, first(cv::Rect(reach, reach, first.cols - 2 * reach, first.rows - 2 * reach)), fits,
                      cv::TM_CCORR_NORMED);
    double coarse = 0;
    cv::Point best;
    cv::minMaxLoc(fits, nullptr, &coarse, nullptr, &best);
    if (coarse < leastCorrelation / 2)
        return {};
    cv::Mat warp(cv::Matx23f(1, 0, float(best.x - reach), 0, 1, float(best.y - reach)));
    try {
        const double correlation = cv::findTransformECC(first, second, warp, cv::MOTION_AFFINE,
                                                        {cv::TermCriteria::COUNT, 8, 0}, cv::noArray(), 3);
        return {correlation, warp};
    } catch (const cv::Exception&) {
        return {}; // it diverges on pictures that are not alike
    }
}

/// The correlation of two grey pictures, where the warp lays one over the other.
double correlationOf(const cv::Mat& first, const cv::Mat& second, const cv::Matx23f& warp) {
    cv::Mat aligned;
    cv::warpAffine(second, aligned, warp, first.size(), cv::INTER_LINEAR | cv::WARP_INVERSE_MAP,
                   cv::BORDER_REPLICATE);
    const cv::Rect inner(3, 3, first.cols - 6, first.rows - 6);
    return cv::computeECC(first(inner), aligned(inner));
}

/// A pixel of a step's picture in the video's frame, mirrored if the picture is.
cv::Point2d inFrame(const WalkDifferences& walk, int step, cv::Vec2f pixel) {
    const Box view = viewOfDifferences(walk.boxes.at(walk.regions.frames()[step]).box);
    const float scale = view.height / float(walk.regions.values().shape[1]);
    return {(walk.regions.mirrored() ? -view.right() : view.x) + pixel[0] * scale, view.y + pixel[1] * scale};
}

/// The median distance of `from` from where the least-squares scale and shift puts `to`.
double residualOf(std::vector<cv::Point2d> from, std::vector<cv::Point2d> to) {
    for (auto* points : {&from, &to})
        cv::Mat(*points) -= cv::mean(*points);
    const double scale = cv::Mat(from).dot(to) / cv::Mat(to).dot(to);
    std::vector<double> distances;
    for (const auto& [a, b] : std::views::zip(from, to))
        distances.push_back(cv::norm(a - scale * b));
    return median(distances);
}

} // namespace

bool showTheSame(const WalkDifferences& first, const WalkDifferences& second, int offset) {
    constexpr int samples = 15;
    constexpr int mostMisses = 5;
    const int start = std::max(0, -offset);
    const int shared = std::min(first.regions.steps(), second.regions.steps() - offset) - start;
    if (2 * shared < std::min(first.regions.steps(), second.regions.steps()))
        return false;
    std::vector<cv::Point2d> here;
    std::vector<cv::Point2d> there;
    std::vector<double> heights;
    std::vector<double> greys;
    for (int i = 0, misses = 0; i < samples; ++i) {
        const int step = start + (2 * i + 1) * shared / (2 * samples);
        std::array<cv::Mat, 2> one;
        std::array<cv::Mat, 2> other;
        cv::split(first.regions.picture(step), one.data());
        cv::split(second.regions.picture(step + offset), other.data());
        const cv::Mat& picture = one[0];
        const Alignment alignment = align(picture, other[0]);
        if (alignment.correlation < leastCorrelation) {
            if (++misses > mostMisses)
                return false;
            continue;
        }
        greys.push_back(correlationOf(one[1], other[1], alignment.warp));
        heights.push_back(first.boxes.at(first.regions.frames()[step]).box.height);
        for (const float row : {0.35F, 0.65F}) { // two points, so that the body's size has a say in the scale
            const cv::Vec3f pixel(float(picture.cols) / 2, row * float(picture.rows), 1);
            here.push_back(inFrame(first, step, {pixel[0], pixel[1]}));
            there.push_back(inFrame(second, step + offset, alignment.warp * pixel));
        }
    }

    const double residual = residualOf(here, there) / median(heights);
    return residual <= sureResidual || (residual <= mostResidual && median(greys) >= leastGreyCorrelation);
}

} // namespace amble
