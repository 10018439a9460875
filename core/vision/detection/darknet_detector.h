#pragma once

#include "core/base/text.h"
#include "core/vision/detection/detector.h"

#include <memory>

namespace amble {

struct DarknetModel {
    Path layout; ///< The .cfg file.
    Path weights;
    int personClass = 0;
    /// Frames are scaled so that their longer side lies between these, keeping their shape.
    int leastSide = 224;
    int mostSide = 640;
    /// Frames at once. Zero picks 8 on a GPU, and otherwise 1.
    int batch = 0;
};

/// YOLOv2, Yolo-Fastest, or any other Darknet network that ends in [region] or [yolo] layers.
std::unique_ptr<Detector> makeDarknetDetector(const DarknetModel& model);

} // namespace amble
