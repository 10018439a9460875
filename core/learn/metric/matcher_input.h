#pragma once

#include "core/learn/data/tensors.h"

namespace amble {

/// What a matcher reads of a window: cycleTerms × height × width × 3, with the width scaled towards the usual
/// length of step. A short step and a slanting view both narrow the legs' swing.
Tensor describeForMatcher(const Sequence& sequence, const Window& window, double strideScaling);

} // namespace amble
