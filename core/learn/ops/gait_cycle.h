#pragma once

#include "core/learn/data/tensors.h"

namespace amble {

/// How many pictures describe a cycle.
constexpr int cycleTerms = 6;

struct Cycle {
    Tensor terms;
    double hertz = 0; ///< Steps a second.
    double speed = 0; ///< Across the picture, in body heights a second.
};

/// The mean of each 2 × 2 block of steps × height × width.
Tensor halved(const Tensor& pictures);

/// The step frequency, in hertz, of a signal that is steps × values at 25 steps a second.
double stepFrequency(const Tensor& signal);

/// Describes a window of body flow (steps × height × width × flow and silhouette, 25 steps a second) by how each
/// pixel varies over the gait cycle, in a way that does not depend on where in the cycle the window starts, or on
/// the pace. The terms are cycleTerms × height/2 × width/2 × 3: the mean; the cosine and sine terms at the step
/// frequency and at twice that, with the widest stance at phase zero; and the amplitude at half of it, which is how
/// left and right steps differ. Silhouettes alone come at half size already, and have no flow and no speed.
Cycle describeCycle(const Tensor& window);

} // namespace amble
