#pragma once

#include <opencv2/core/types.hpp>

#include <cstdint>
#include <vector>

namespace amble {

/// A rigid part of a figure seen from the side: a line with round ends that tapers. The unit is the body's height;
/// x runs forward from the hips and y down from the ground.
struct Limb {
    enum class Cover : std::uint8_t { Skin, Shirt, Trousers, Shoe };

    cv::Point2f from;
    cv::Point2f to;
    float fromRadius = 0;
    float toRadius = 0;
    Cover cover = Cover::Skin;
    bool far = false; ///< On the side away from the camera.
};

/// A synthetic person: a build and a way of walking.
struct Walker {
    static Walker random(std::uint64_t seed);

    /// The limbs, farthest first, after walking for this long.
    [[nodiscard]] std::vector<Limb> pose(double seconds) const;
    /// In body heights a second.
    [[nodiscard]] float speed() const;

    float legLength = 0;
    float girth = 0;
    float stepsPerSecond = 0;
    /// The rest are angles, in radians.
    float hipSwing = 0;
    float kneeBend = 0;
    float armSwing = 0;
    float elbowBend = 0;
    float lean = 0;
    float limp = 0;
};

} // namespace amble
