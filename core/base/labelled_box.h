#pragma once

#include "core/base/box.h"

namespace amble {

/// A box in shares of the picture's width and height, with its class.
struct LabelledBox {
    Box box;
    int label = 0;
    float score = 1;
};

} // namespace amble
