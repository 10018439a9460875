#pragma once

#include "core/vision/regions/representation.h"

namespace amble {

struct CropOptions {
    int side = 224;
    double stepsPerSecond = 5;
    float margin = 0.08F;
    /// Averages each 3×3×3 block of rows, columns and colours.
    bool boxFilter = false;
};

/// Square RGB pictures of the person, from 0 to 1, walking to the right. They show clothes and faces.
std::unique_ptr<Representation> makeColourCrops(const CropOptions& options);

} // namespace amble
