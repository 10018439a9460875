#pragma once

#include "core/base/safetensors.h"

namespace amble {

/// A tensor of F16, F32 or U8 as the bytes of a NumPy file, version 1.0.
std::string encodeNpy(const TensorView& tensor);

} // namespace amble
