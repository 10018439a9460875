#pragma once

#include <opencv2/core.hpp>

#include <span>
#include <vector>

namespace amble {

/// How many steps of regions make a second.
constexpr int regionRate = 25;

/// The rhythm of the legs.
struct Cadence {
    double hertz = 0;    ///< Steps a second, as the pictures come.
    double strength = 0; ///< The share of the legs' change that has this rhythm, from 0 to 1.
    /// For each picture, where it is in its step, from -1 to 1. Positive is a wide stance.
    std::vector<float> wave;

    /// By how many times the video seems to be slowed: 1 for any pace at which people walk.
    [[nodiscard]] int slowedBy() const;
};

/// From silhouettes that are centred on the body and come at `regionRate`.
Cadence cadenceOf(std::span<const cv::Mat> masks);

/// For each silhouette, the IoU of its upper body with that of the others around it. The upper body hardly changes
/// in a walk, so a low value means that it is hidden or that the mask is noisy.
std::vector<float> maskAgreement(std::span<const cv::Mat> masks);

} // namespace amble
