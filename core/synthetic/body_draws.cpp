// Random people. The joint curves have the usual shapes of clinical gait analysis, and people differ in them by
// about as much as in the CMU motion capture database: 3 degrees at the hip, 4 at the knee and 8 at the elbow.
#include "core/synthetic/body_model.h"

#include <cmath>
#include <numeric>

namespace amble {

namespace {

constexpr JointCurve usualThigh{{22, 20, 12, 2, -8, -16, -12, 6, 20, 24}};
constexpr JointCurve usualKnee{{4, 16, 16, 10, 6, 12, 38, 61, 53, 18}};
constexpr JointCurve usualFoot{{20, 2, 0, 0, -3, -16, -54, -64, -28, 5}};

/// How far curves differ.
struct Spread {
    float offset = 0;
    float gain = 0;
    float delay = 0; ///< In strides.
    float shape = 0;
};

JointCurve changed(const JointCurve& curve, Random& random, const Spread& spread, float amount = 1) {
    const float mean = std::reduce(curve.knots.begin(), curve.knots.end()) / float(curve.knots.size());
    const float offset = random.normal(0, spread.offset * amount);
    const float gain = std::exp(random.normal(0, spread.gain * amount));
    const float delay = random.normal(0, spread.delay * amount);
    JointCurve result;
    for (int i = 0; float& knot : result.knots)
        knot = mean + offset + gain * (curve.at(float(i++) / 10 - delay) - mean) +
               random.normal(0, spread.shape * amount);
    return result;
}

JointCurve swing(float mean, float amplitude) {
    JointCurve curve;
    for (int i = 0; float& knot : curve.knots)
        knot = mean - amplitude * std::cos(turn * float(i++) / 10);
    return curve;
}

/// `legs` and `arms` are 1 for the difference between two people.
SideGait changed(const SideGait& side, Random& random, float legs, float arms) {
    return {.thigh = changed(side.thigh, random, {2, 0.05F, 0.012F, 1.3F}, legs),
            .knee = changed(side.knee, random, {3, 0.07F, 0.012F, 2.5F}, legs),
            .foot = changed(side.foot, random, {1.5F, 0.1F, 0.012F, 2.5F}, legs),
            .arm = changed(side.arm, random, {4, 0.4F, 0.03F, 0.8F}, arms),
            .elbow = changed(side.elbow, random, {6, 0.45F, 0.04F, 1.2F}, arms),
            .armsOut = random.normal(side.armsOut, 2.8F * arms),
            .forearmIn = random.normal(side.forearmIn, 7 * arms),
            .toesOut = random.normal(side.toesOut, 7 * legs)};
}

void changeStride(Gait& gait, float gain) {
    for (SideGait& side : gait.sides)
        for (float& knot : side.thigh.knots)
            knot = 6 + (knot - 6) * gain;
}

} // namespace

float JointCurve::at(float phase) const {
    // Catmull-Rom.
    const float place = (phase - std::floor(phase)) * 10;
    const float t = place - std::floor(place);
    const auto knot = [&](int offset) { return knots[std::size_t(int(place) + 10 + offset) % 10]; };
    return knot(0) + t / 2 *
                         (knot(1) - knot(-1) +
                          t * (2 * knot(-1) - 5 * knot(0) + 4 * knot(1) - knot(2) +
                               t * (3 * (knot(0) - knot(1)) + knot(2) - knot(-1))));
}

Gait Gait::random(Random& random) {
    const SideGait usual{usualThigh, usualKnee, usualFoot, swing(-4, 10), swing(24, 9), 9, 13, 8};
    const SideGait own = changed(usual, random, 1, 1);
    Gait gait{.sides = {changed(own, random, 0.3F, 0.45F), changed(own, random, 0.3F, 0.45F)},
              .strideSeconds = random.normal(1.08F, 0.07F),
              .lean = random.normal(1, 2.6F),
              .sideLean = random.normal(0, 1),
              .nod = random.normal(6, 7),
              .pitching = random.between(0, 1.5F),
              .rolling = random.normal(0.8F, 0.9F),
              .twist = random.normal(5, 2.5F),
              .sway = random.normal(0.012F, 0.004F),
              .stepWidth = random.normal(0.029F, 0.01F),
              .kneesOut = random.normal(0, 0.006F)};
    changeStride(gait, random.normal(1, 0.08F));
    return gait;
}

Gait Gait::varied(Random& random, float amount) const {
    Gait gait = *this;
    for (SideGait& side : gait.sides)
        side = changed(side, random, 0.22F * amount, 0.26F * amount);
    const float hurry = random.normal(0, 0.022F * amount);
    changeStride(gait, 1 + hurry);
    gait.strideSeconds *= random.normal(1 - hurry, 0.015F * amount);
    gait.lean += random.normal(0, 0.55F * amount);
    gait.sideLean += random.normal(0, 0.4F * amount);
    gait.nod += random.normal(0, 3.5F * amount);
    gait.stepWidth += random.normal(0, 0.003F * amount);
    return gait;
}

Build Build::random(Random& random) {
    const auto near = [&](float mean, float share) { return mean * std::exp(random.normal(0, share)); };
    const float fat = near(1.02F, 0.11F);
    const float female = random.between(0, 1) < 0.4F ? random.between(0.6F, 1) : random.between(0, 0.25F);
    const float legs = near(0.985F, 0.028F);
    const float head = near(1.04F, 0.06F);
    const float shoulders = near(0.097F - 0.009F * female, 0.06F) * std::sqrt(fat);
    const auto section = [&](float forward, float depth, float width, float fatness) {
        const float gain = std::pow(fat, fatness);
        return Section{random.normal(forward, 0.005F), near(depth, 0.055F) * gain, near(width, 0.04F) * gain};
    };
    Build build{.thighLength = near(0.238F, 0.022F) * legs,
                .shinLength = near(0.235F, 0.022F) * legs,
                .trunkLength = near(0.312F, 0.03F),
                .neckLength = random.normal(0.102F, 0.009F),
                .upperArmLength = near(0.155F, 0.045F),
                .forearmLength = near(0.135F, 0.05F),
                .footLength = near(0.135F - 0.01F * female, 0.05F),
                .hipWidth = near(0.048F + 0.004F * female, 0.07F),
                .shoulderWidth = shoulders,
                .shoulderSlope = random.normal(0.039F, 0.009F),
                .shoulderForward = random.normal(0.004F, 0.008F),
                .trunk = {section(-0.01F, 0.066F, 0.094F + 0.007F * female, 1),
                          section(0.006F, 0.06F, 0.083F - 0.005F * female, 1.7F),
                          section(-0.005F + 0.005F * female, 0.07F, 0.089F, 1),
                          section(-0.012F, 0.05F, 0.72F * shoulders, 0.6F)},
                .legRadii = {near(0.049F, 0.05F) * fat, near(0.034F, 0.05F) * fat, near(0.032F, 0.07F) * fat,
                             near(0.019F, 0.06F)},
                .armRadius = near(0.026F, 0.07F) * fat,
                .neckRadius = near(0.034F, 0.11F) * std::sqrt(fat),
                .headForward = random.normal(0.013F, 0.012F),
                .headRadii = cv::Vec3f(near(0.059F, 0.04F), near(0.056F, 0.05F), near(0.049F, 0.04F)) * head};
    const float style = random.between(0, 1) * (female > 0.5F ? 1 : 0.45F);
    if (style < 0.42F) { // short
        build.hairRadii = build.headRadii.mul({near(0.95F, 0.08F), near(0.7F, 0.12F), near(1, 0.06F)});
        build.hairPlace = {random.normal(0, 0.006F), 0.02F, 0};
    } else if (style < 0.75F) { // loose
        build.hairRadii = {near(0.042F, 0.15F), near(0.04F, 0.2F), near(0.052F, 0.12F)};
        build.hairPlace = {random.normal(-0.028F, 0.007F), -random.between(0.01F, 0.09F), 0};
    } else { // tied
        build.hairRadii = {near(0.018F, 0.25F), near(0.035F, 0.4F), 0.018F};
        build.hairPlace = {random.normal(-0.066F, 0.008F), random.between(-0.05F, 0.025F), 0};
    }
    return build;
}

Outfit Outfit::random(Random& random) {
    const float slack = random.between(0, 0.015F);
    const float trousers = random.between(0, 0.012F);
    const bool skirt = random.between(0, 1) < 0.04F;
    return {.topSlack = slack,
            .sleeveSlack = slack * random.between(0, 1),
            .collar = random.between(0, 1) * slack,
            .trouserSlack = trousers,
            .cuffSlack = trousers * random.between(0.8F, 2) + random.between(0, 0.006F),
            .hem = skirt ? random.between(0.15F, 0.27F) : random.between(-0.04F, 0.04F),
            .flare = random.between(-0.004F, 0.008F),
            .hood = random.between(0, 1) < 0.12F ? random.between(0.02F, 0.035F) : 0,
            .shoe = random.between(0.017F, 0.023F)};
}

Outfit Outfit::withCoat(Random& random) const {
    Outfit coat = *this;
    coat.topSlack = random.between(0.008F, 0.026F);
    coat.collar = random.between(0, 0.02F);
    coat.sleeveSlack = coat.topSlack * random.between(0.4F, 0.8F);
    coat.hem = random.between(0, 1) < 0.75F ? random.between(0, 0.11F) : random.between(0.1F, 0.26F);
    coat.flare = random.between(-0.008F, 0.012F);
    coat.hood = random.between(0, 1) < 0.5F ? random.between(0.02F, 0.045F) : 0;
    return coat;
}

Outfit Outfit::withLoad(Random& random) const {
    Outfit loaded = *this;
    loaded.load = Load(1 + random.below(4));
    loaded.loadSide = random.below(2);
    loaded.loadRadii = loaded.load == Load::Backpack
                           ? cv::Vec3f(random.between(0.03F, 0.065F), random.between(0.04F, 0.07F), 0.08F)
                           : cv::Vec3f(random.between(0.05F, 0.11F), 0.035F, random.between(0.02F, 0.045F));
    loaded.loadShift = {random.between(-0.09F, 0.04F), random.between(-0.04F, 0.07F), 0};
    return loaded;
}

} // namespace amble
