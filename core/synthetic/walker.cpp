#include "core/synthetic/walker.h"

#include "core/base/random.h"

#include <numbers>

namespace amble {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
using LimbCover = Limb::Cover;

/// A step of `length` at `angle` forward of straight down.
cv::Point2f hangingFlat(float angle, float length) {
    return {std::sin(angle) * length, std::cos(angle) * length};
}

void addLeg(std::vector<Limb>& limbs, const Walker& walker, cv::Point2f hip, float phase, bool far) {
    const float thigh = (walker.hipSwing + (far ? walker.limp : 0)) * std::sin(phase) + 0.08F;
    // The knee bends most early in the forward swing.
    const float bend = 0.08F + walker.kneeBend * std::pow((1 + std::cos(phase + 0.5F)) / 2, 3.F);
    const cv::Point2f knee = hip + hangingFlat(thigh, walker.legLength / 2);
    const cv::Point2f ankle = knee + hangingFlat(thigh - bend, walker.legLength / 2);
    const float width = walker.girth;
    limbs.push_back(
        {ankle, ankle + hangingFlat(pi / 2 + 0.6F * (thigh - bend), 0.08F), 0.022F, 0.016F, LimbCover::Shoe, far});
    limbs.push_back({knee, ankle, 0.48F * width, 0.32F * width, LimbCover::Trousers, far});
    limbs.push_back({hip, knee, 0.75F * width, 0.5F * width, LimbCover::Trousers, far});
}

void addArm(std::vector<Limb>& limbs, const Walker& walker, cv::Point2f shoulder, float phase, bool far) {
    const float upper = walker.armSwing * std::sin(phase);
    const cv::Point2f elbow = shoulder + hangingFlat(upper, 0.16F);
    const cv::Point2f hand = elbow + hangingFlat(upper + walker.elbowBend * (1 + 0.5F * std::sin(phase)), 0.18F);
    limbs.push_back({elbow, hand, 0.33F * walker.girth, 0.26F * walker.girth, LimbCover::Skin, far});
    limbs.push_back({shoulder, elbow, 0.45F * walker.girth, 0.38F * walker.girth, LimbCover::Shirt, far});
}

} // namespace

Walker Walker::random(std::uint64_t seed) {
    Random random(seed);
    return {.legLength = random.between(0.45F, 0.53F),
            .girth = random.between(0.058F, 0.085F),
            .stepsPerSecond = random.between(1.6F, 2.2F),
            .hipSwing = random.between(0.3F, 0.46F),
            .kneeBend = random.between(0.7F, 1.2F),
            .armSwing = random.between(0.1F, 0.55F),
            .elbowBend = random.between(0.1F, 0.7F),
            .lean = random.between(-0.03F, 0.14F),
            .limp = random.between(-0.04F, 0.04F)};
}

float Walker::speed() const {
    return 2 * legLength * std::sin(hipSwing) * stepsPerSecond;
}

std::vector<Limb> Walker::pose(double seconds) const {
    const auto phase = float(std::fmod(seconds * stepsPerSecond, 2.0)) * pi;
    const cv::Point2f hip(0, -0.022F - legLength * std::cos(0.8F * hipSwing * std::sin(phase)));
    const cv::Point2f shoulder = hip - hangingFlat(-lean, 0.77F - legLength);
    const cv::Point2f chin = shoulder - hangingFlat(-lean - 0.2F, 0.12F);
    std::vector<Limb> limbs;
    addArm(limbs, *this, shoulder, phase, true);
    addLeg(limbs, *this, hip, phase + pi, true);
    addLeg(limbs, *this, hip, phase, false);
    limbs.push_back({shoulder, chin, 0.028F, 0.028F, LimbCover::Skin});
    limbs.push_back({chin, chin - cv::Point2f(0, 0.03F), 0.048F, 0.056F, LimbCover::Skin});
    limbs.push_back({hip - cv::Point2f(0, 0.03F), shoulder, 0.95F * girth, 0.9F * girth, LimbCover::Shirt});
    addArm(limbs, *this, shoulder, phase + pi, false);
    return limbs;
}

} // namespace amble
