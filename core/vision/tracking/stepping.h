#pragma once

#include "core/base/track.h"
#include "core/vision/tracking/smoothing.h"

#include <opencv2/core.hpp>

#include <span>

namespace amble {

/// A small grey picture of a detection's legs and the ground around them.
struct LegPatch {
    static LegPatch of(const cv::Mat& colour, const Box& box);

    cv::Mat grey;
    Box view;
};

/// How much of the change between two patches no shift explains: one minus their best normalised correlation. Legs
/// that stand move as one with the ground, whatever the camera or the upper body does.
float legChange(const LegPatch& before, const LegPatch& after);

/// One detection of a person, with the change of their legs since a quarter of a second before.
struct LegSample {
    TimedBox box;
    float change = -1; ///< Negative where it is not known.
};

/// What the legs do around a moment. The samples are in order of time.
Legs legsAt(std::span<const LegSample> samples, double time);

} // namespace amble
