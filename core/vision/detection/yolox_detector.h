#pragma once

#include "core/base/text.h"
#include "core/vision/detection/detector.h"

#include <memory>

namespace amble {

/// A YOLOX network as its makers export it to ONNX: square BGR input, undecoded output, COCO classes.
std::unique_ptr<Detector> makeYoloxDetector(const Path& file, int side);

} // namespace amble
