#pragma once

#include "core/learn/data/tensors.h"

namespace amble {

constexpr int silhouetteTemplates = 11;

/// Pools a window of silhouettes (steps × height × width floats, on the CPU) over time, into height × width ×
/// silhouetteTemplates. None of them needs the phase of the gait cycle or the walk's direction, which are hard to
/// tell from the front.
///
/// | Channels | For each pixel |
/// | 0 to 3   | The mean, which is the gait energy image; the maximum; the minimum; the standard deviation |
/// | 4 to 7   | The mean strength of horizontal, vertical and both diagonal edges, which the mean image blurs |
/// | 8 to 10  | The mean change over time; and its product with each spatial gradient, which is normal flow |
Tensor poolSilhouettes(const Tensor& masks);

} // namespace amble
