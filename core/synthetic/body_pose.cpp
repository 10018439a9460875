#include "core/synthetic/body_model.h"

#include <algorithm>
#include <cmath>

namespace amble {

namespace {

using Cover = BodyPart::Cover;
using Load = Outfit::Load;
using cv::Vec3f;

constexpr float degree = turn / 360;

/// A unit step at these angles forward of, and to the side of, straight down.
Vec3f hanging(float forward, float sideways = 0) {
    return cv::normalize(
        Vec3f(std::sin(forward * degree), -std::cos(forward * degree), std::sin(sideways * degree)));
}

Ellipsoid ball(const Vec3f& centre, float radius) {
    return {centre, Vec3f::all(radius)};
}

class Figure {
public:
    Figure(const Build& build, const Outfit& outfit, const Gait& gait, float phase)
        : m_build(build), m_outfit(outfit), m_gait(gait), m_phase(phase),
          m_pelvis(0, 0, gait.sway * std::sin(turn * (phase - 0.05F))),
          m_up(-hanging(-gait.lean - gait.pitching * std::cos(2 * turn * (phase - 0.05F)),
                        -gait.sideLean - gait.rolling * std::sin(turn * phase))) {
        const Vec3f knees = (addLeg(0) + addLeg(1)) / 2;
        addTrunk(knees);
        addHead();
        addArm(0);
        addArm(1);
    }

    std::vector<BodyPart> grounded() && {
        float ground = 0;
        for (const BodyPart& part : m_parts)
            if (part.cover == Cover::Shoe)
                ground = std::min(
                    {ground, part.from.centre[1] - part.from.radii[1], part.to.centre[1] - part.to.radii[1]});
        for (BodyPart& part : m_parts) {
            part.from.centre[1] -= ground;
            part.to.centre[1] -= ground;
        }
        return std::move(m_parts);
    }

private:
    void chain(std::initializer_list<Ellipsoid> joints, Cover cover) {
        for (const auto* joint = joints.begin() + 1; joint != joints.end(); ++joint)
            m_parts.push_back({*(joint - 1), *joint, cover});
    }

    /// The point of the spine at this share of the way from the hips to the shoulders.
    [[nodiscard]] Vec3f spine(float share) const { return m_pelvis + m_up * (share * m_build.trunkLength); }

    /// Returns the knee.
    Vec3f addLeg(int number) {
        const SideGait& side = m_gait.sides[number];
        const float out = number == 0 ? 1 : -1;
        const float phase = m_phase + 0.5F * float(number);
        const float thigh = side.thigh.at(phase);
        const Vec3f hip = m_pelvis + Vec3f(0.005F * std::cos(turn * phase), 0, out * m_build.hipWidth);
        Vec3f knee = hip + hanging(thigh) * m_build.thighLength;
        const Vec3f shin = hanging(thigh - std::max(-3.F, side.knee.at(phase)));
        Vec3f ankle = knee + shin * m_build.shinLength;
        // The swinging foot goes round the other.
        ankle[2] = out * (m_gait.stepWidth + 0.014F * std::pow(std::max(0.F, -std::sin(turn * phase)), 2.F));
        knee[2] = (hip[2] + ankle[2]) / 2 + out * m_gait.kneesOut;
        const auto [thighRadius, kneeRadius, calfRadius, ankleRadius] = m_build.legRadii;
        const float slack = m_outfit.trouserSlack;
        chain({ball(hip - Vec3f(0.004F, 0.02F, 0), 1.1F * thighRadius + slack / 2),
               ball(hip * 0.6F + knee * 0.4F, thighRadius + slack / 2), ball(knee, kneeRadius + slack),
               ball(knee * 0.67F + ankle * 0.33F + Vec3f(shin[1], -shin[0], 0) * 0.006F, calfRadius + slack),
               ball(ankle - shin * 0.012F, ankleRadius + m_outfit.cuffSlack)},
              Cover::Trousers);

        const float pitch = side.foot.at(phase);
        const Vec3f along = hanging(90 + pitch, out * side.toesOut) * m_build.footLength;
        const Vec3f heel = ankle + hanging(pitch) * 0.022F - along * 0.08F;
        const Vec3f sole = heel + along * 0.62F;
        const Vec3f toes = hanging(90 + std::max(pitch, 0.6F * pitch), out * side.toesOut) * m_build.footLength;
        chain(
            {ball(heel, m_outfit.shoe), ball(sole, m_outfit.shoe), ball(sole + toes * 0.22F, 0.7F * m_outfit.shoe)},
            Cover::Shoe);
        chain({ball(ankle, ankleRadius), ball(sole, 0.8F * m_outfit.shoe)}, Cover::Shoe);
        return knee;
    }

    void addTrunk(const Vec3f& knees) {
        const auto level = [&](int number, float share, float slack, float height) {
            const Section& section = m_build.trunk[number];
            return Ellipsoid{spine(share) + Vec3f(section.forward, 0, 0),
                             {section.depth + slack, height, section.width + slack}};
        };
        const float slack = m_outfit.topSlack;
        chain({level(0, 0, 0, 0.06F), level(1, 0.33F, 0, 0.03F)}, Cover::Trousers);
        // A long hem follows the thighs.
        const float length = std::max(0.F, m_outfit.hem) / m_build.thighLength;
        const float stride = std::abs(m_gait.sides[0].thigh.at(m_phase) - m_gait.sides[1].thigh.at(m_phase + 0.5F));
        Ellipsoid hem = level(0, -m_outfit.hem / m_build.trunkLength, slack + m_outfit.flare, 0.012F);
        hem.centre[0] += length * knees[0] * 0.6F;
        hem.radii[0] += length * stride * 0.0012F;
        // Loose clothes hang straight past the waist.
        Ellipsoid waist = level(1, 0.33F, slack, 0.03F);
        const Ellipsoid chest = level(2, 0.68F, slack, 0.06F);
        const float hang = std::min(1.F, slack / 0.012F);
        for (const int axis : {0, 2})
            waist.radii[axis] +=
                hang * std::max(0.F, (chest.radii[axis] + hem.radii[axis]) / 2 - waist.radii[axis]);
        chain({hem, waist, chest, level(3, 0.9F, slack * 0.8F, 0.03F + slack / 2)}, Cover::Top);
        if (m_outfit.hood > 0)
            chain({ball(spine(1.03F) - Vec3f(0.035F, 0, 0), m_outfit.hood),
                   {spine(0.92F) - Vec3f(0.05F, 0, 0), {m_outfit.hood, m_outfit.hood, 0.06F}}},
                  Cover::Top);

        const Vec3f radii = m_outfit.loadRadii;
        const Vec3f shift = m_outfit.loadShift;
        if (m_outfit.load == Load::Backpack) {
            const Vec3f back(-chest.radii[0] - 0.7F * radii[0], shift[1] / 2, 0);
            chain({{spine(0.62F) + back, radii * 0.8F}, {spine(0.25F) + back, radii}}, Cover::Bag);
        } else if (m_outfit.load == Load::ShoulderBag) {
            const Vec3f bag = m_pelvis + shift + Vec3f(0, 0, (m_outfit.loadSide == 0 ? 1.F : -1.F) * 0.11F);
            chain({{bag + Vec3f(0, 0.04F, 0), radii}, {bag - Vec3f(0, 0.035F, 0), radii}}, Cover::Bag);
        }
    }

    void addHead() {
        const Vec3f base = spine(1) + Vec3f(m_build.trunk[3].forward, 0, 0);
        const Vec3f head = base + Vec3f(m_build.headForward, 0, 0) +
                           cv::normalize(m_up - hanging(-m_gait.nod * 2)) * m_build.neckLength * 1.1F;
        const Ellipsoid skull{head, m_build.headRadii};
        chain({ball(base, m_build.neckRadius * 1.1F), ball(head - Vec3f(0.008F, 0.03F, 0), m_build.neckRadius)},
              Cover::Skin);
        chain({skull, {head + hanging(27 - m_gait.nod) * 0.055F, {0.028F, 0.024F, 0.03F}}}, Cover::Skin);
        const Ellipsoid hair{head + m_build.hairPlace, m_build.hairRadii};
        chain({hair, {head, m_build.headRadii * (hair.radii[2] > 0.03F ? 1 : 0.4F)}}, Cover::Hair);
    }

    void addArm(int number) {
        const SideGait& side = m_gait.sides[number];
        const float out = number == 0 ? 1 : -1;
        const float phase = m_phase + 0.5F * float(number);
        const Load load = m_outfit.loadSide == number ? m_outfit.load : Load::None;
        float upper = side.arm.at(phase);
        float bend = std::max(0.F, side.elbow.at(phase));
        float inward = side.forearmIn * (0.5F + bend / 50);
        if (load == Load::HandBag || load == Load::ShoulderBag) {
            upper *= 0.5F;
            bend = 8 + bend / 3;
        } else if (load == Load::PocketedHand) {
            upper = -16 + upper / 6;
            bend = 45;
            inward = 25;
        }
        const float slack = m_outfit.sleeveSlack;
        const float radius = m_build.armRadius;
        const Vec3f base = spine(1) + Vec3f(m_build.trunk[3].forward, 0, 0);
        const Vec3f shoulder =
            base +
            Vec3f(m_build.shoulderForward - m_gait.twist * degree * m_build.shoulderWidth * std::cos(turn * phase),
                  -m_build.shoulderSlope - out * m_up[2] * m_build.shoulderWidth, out * m_build.shoulderWidth);
        const float abduction = side.armsOut + 100 * m_outfit.topSlack;
        const Vec3f elbow = shoulder + hanging(upper, out * abduction) * m_build.upperArmLength;
        const Vec3f forearm = hanging(upper + bend, out * (abduction - inward));
        const Vec3f wrist = elbow + forearm * m_build.forearmLength;
        const Vec3f hand = wrist + forearm * 0.05F;
        chain({ball(base + Vec3f(0, 0.004F + m_outfit.collar, 0), 0.033F + m_outfit.collar),
               ball(shoulder, 1.1F * radius + slack * 0.7F), ball(elbow, 0.92F * radius + slack),
               ball(wrist, 0.62F * radius + slack)},
              Cover::Top);
        chain({ball(wrist, 0.016F), ball(hand, 0.018F)}, Cover::Skin);
        if (load == Load::HandBag)
            chain(
                {{hand - Vec3f(0, 0.06F, 0), m_outfit.loadRadii}, {hand - Vec3f(0, 0.15F, 0), m_outfit.loadRadii}},
                Cover::Bag);
    }

    const Build& m_build;
    const Outfit& m_outfit;
    const Gait& m_gait;
    float m_phase;
    Vec3f m_pelvis;
    Vec3f m_up; ///< Along the spine.
    std::vector<BodyPart> m_parts;
};

} // namespace

std::vector<BodyPart> poseBody(const Build& build, const Outfit& outfit, const Gait& gait, float phase) {
    return Figure(build, outfit, gait, phase).grounded();
}

} // namespace amble
