#pragma once

#include "core/base/random.h"
#include "core/learn/network.h"
#include "core/learn/training_options.h"

namespace amble {

/// Changes each window of batch × steps × height × width × channels at random, alike in all its steps. Input of
/// any other rank is returned as it is.
Tensor augment(const Tensor& batch, const Augmentation& most, Random& random);

} // namespace amble
