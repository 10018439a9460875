#pragma once

#include "core/base/safetensors.h"

namespace amble {

/// The float tensors, by their keys, of a file that torch.save wrote in its format from before version 1.6. The
/// pickle in it is read as data: nothing that it names is called. The views point into `bytes`.
Safetensors readLegacyCheckpoint(std::string_view bytes, const std::string& name);

} // namespace amble
