#pragma once

#include "core/vision/regions/representation.h"

namespace amble {

/// Steps at an even rate whatever the video's, without those in which the box jumps or the picture's edge cuts the
/// person. With `paired`, each has a next frame, for flow. With a `hold` of 2, a picture serves two steps.
Draft planEvenSteps(const Track& walk, const VideoInfo& info, double stepsPerSecond, bool paired, int hold = 1);

/// Mirrors the pictures of a walk that goes left. With `flow`, their first channel changes sign too.
void mirrorRightward(Draft& draft, bool flow);
/// The same, whichever way it goes.
void mirror(Draft& draft, bool flow);

} // namespace amble
