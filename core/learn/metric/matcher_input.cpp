#include "core/learn/metric/matcher_input.h"

#include "core/learn/ops/gait_cycle.h"
#include "core/learn/training/augment.h"

namespace amble {

Tensor describeForMatcher(const Sequence& sequence, const Window& window, double strideScaling) {
    constexpr double usualStep = 0.4; // in body heights
    const Cycle cycle = describeCycle(stepsOf(sequence, window).to(torch::kFloat));
    if (sequence.values.shape[3] == 1)
        return cycle.terms;
    const auto scale = float(std::pow(std::clamp(cycle.speed / cycle.hertz / usualStep, 0.6, 1.3), strideScaling));
    return warped(cycle.terms.unsqueeze(0), {scale, 0, 0, 0, 1, 0})[0];
}

} // namespace amble
