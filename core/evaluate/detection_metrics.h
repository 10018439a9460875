#pragma once

#include "core/base/labelled_box.h"

#include <vector>

namespace amble {

struct JudgedFrame {
    std::vector<LabelledBox> truth;
    std::vector<LabelledBox> found;
};

struct DetectionScore {
    double averagePrecision = 0; ///< At an overlap of 0.5, as the area under the precision envelope.
    double meanIou = 0;          ///< Of the boxes that were found rightly.
    int boxes = 0;
};

DetectionScore scoreDetections(const std::vector<JudgedFrame>& frames, int label);

} // namespace amble
