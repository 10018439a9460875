#pragma once

#include "core/vision/runtime/dnn.h"

namespace amble {

/// The network of a Darknet .cfg file and its weights. Its detection layers keep weak boxes too.
Dnn readDarknet(const Path& layoutFile, const Path& weightsFile);

} // namespace amble
