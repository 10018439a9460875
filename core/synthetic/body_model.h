#pragma once

#include "core/base/random.h"

#include <opencv2/core.hpp>

#include <array>
#include <numbers>
#include <vector>

namespace amble {

// Lengths are in body heights and angles in degrees. x runs forward, y up and z to the walker's side.

constexpr float turn = 2 * std::numbers::pi_v<float>; ///< A full turn, in radians.

/// A joint's angle at each tenth of a stride, from heel strike on.
struct JointCurve {
    /// `phase` is in strides.
    [[nodiscard]] float at(float phase) const;

    std::array<float, 10> knots{};
};

/// How one side of the body moves.
struct SideGait {
    JointCurve thigh; ///< Forward of straight down.
    JointCurve knee;
    JointCurve foot; ///< Toes above level.
    JointCurve arm;
    JointCurve elbow;
    float armsOut = 0;
    float forearmIn = 0;
    float toesOut = 0;
};

struct Gait {
    static Gait random(Random& random);
    /// Nobody walks the same way twice. `amount` is 1 between passes of one day.
    [[nodiscard]] Gait varied(Random& random, float amount) const;

    std::array<SideGait, 2> sides;
    float strideSeconds = 0;
    float lean = 0;
    float sideLean = 0;
    float nod = 0; ///< The head's tilt forward.
    float pitching = 0;
    float rolling = 0;
    float twist = 0;
    float sway = 0;
    float stepWidth = 0;
    float kneesOut = 0;
};

/// A level of the trunk: how far forward its centre is, and its radii.
struct Section {
    float forward = 0;
    float depth = 0;
    float width = 0;
};

struct Build {
    static Build random(Random& random);

    float thighLength = 0;
    float shinLength = 0;
    float trunkLength = 0;
    float neckLength = 0;
    float upperArmLength = 0;
    float forearmLength = 0;
    float footLength = 0;
    float hipWidth = 0;
    float shoulderWidth = 0;
    float shoulderSlope = 0;
    float shoulderForward = 0;
    std::array<Section, 4> trunk;    ///< Pelvis, waist, chest and shoulders.
    std::array<float, 4> legRadii{}; ///< Thigh, knee, calf and ankle.
    float armRadius = 0;
    float neckRadius = 0;
    float headForward = 0;
    cv::Vec3f headRadii;
    cv::Vec3f hairRadii;
    cv::Vec3f hairPlace; ///< From the head's centre.
};

struct Outfit {
    enum class Load : std::uint8_t { None, Backpack, ShoulderBag, HandBag, PocketedHand };

    static Outfit random(Random& random);
    /// The same with a coat over it.
    [[nodiscard]] Outfit withCoat(Random& random) const;
    [[nodiscard]] Outfit withLoad(Random& random) const;

    float topSlack = 0; ///< What the clothes add to a radius.
    float sleeveSlack = 0;
    float collar = 0;
    float trouserSlack = 0;
    float cuffSlack = 0;
    float hem = 0; ///< How far below the hips the top ends.
    float flare = 0;
    float hood = 0;
    float shoe = 0;
    Load load = Load::None;
    int loadSide = 0;
    cv::Vec3f loadRadii;
    cv::Vec3f loadShift;
};

struct Ellipsoid {
    cv::Vec3f centre;
    cv::Vec3f radii;
};

/// The convex hull of two ellipsoids.
struct BodyPart {
    enum class Cover : std::uint8_t { Skin, Hair, Top, Trousers, Shoe, Bag };

    Ellipsoid from;
    Ellipsoid to;
    Cover cover = Cover::Skin;
};

/// A figure after `phase` strides, above the origin and with its lower foot on the ground. The parts are the same,
/// and in the same order, at every phase.
std::vector<BodyPart> poseBody(const Build& build, const Outfit& outfit, const Gait& gait, float phase);

} // namespace amble
