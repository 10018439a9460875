#pragma once

#include "core/base/track.h"
#include "core/vision/regions/regions.h"

namespace amble {

/// How far a walk's regions can be trusted to show how someone walks.
struct WalkQuality {
    enum class Flaw : std::uint8_t { None, TooSmall, CutOff, Hidden, Noisy, NoSteps };

    /// `picture` is the size of the video, or empty for imported silhouettes, which their makers have cut. Regions
    /// without a mask channel are judged by their boxes alone.
    static WalkQuality of(const Regions& regions, int maskChannel, const Track& boxes, cv::Size picture);

    /// A poor walk is never named or enrolled.
    [[nodiscard]] bool poor() const { return flaw != Flaw::None; }

    float score = 1; ///< From 0 to 1, and under a half for a poor walk.
    Flaw flaw = Flaw::None;
    int worstFrame = 0;
    /// For each step: see maskAgreement() and Cadence::wave.
    std::vector<float> agreement;
    std::vector<float> stance;
};

/// Why the walk is poor, as a phrase. It is empty for a good one.
std::string describe(WalkQuality::Flaw flaw);

} // namespace amble
