#pragma once

#include "core/vision/runtime/dnn.h"

namespace amble {

/// The network of a Darknet .cfg file and its weights, with the layers that YOLOv2 and Yolo-Fastest have. Its
/// detection layers keep weak boxes too, and leave non-maximum suppression to the caller.
Dnn readDarknet(const Path& layoutFile, const Path& weightsFile);

} // namespace amble
