#pragma once

#include "core/base/random.h"
#include "core/learn/networks/network.h"
#include "core/learn/training/training_options.h"

namespace amble {

/// Changes each window of batch × steps × height × width × channels at random, alike in all its steps. Input of
/// any other rank is returned as it is.
Tensor augment(const Tensor& batch, const Augmentation& most, Random& random);

/// Samples each window of such a batch through its own affine map: six numbers, from output to input, where the
/// picture runs from -1 to 1. Its memory is laid out by planes.
Tensor warped(const Tensor& batch, const std::vector<float>& maps);

} // namespace amble
