#pragma once

#include "core/workflows/training/compare.h"
#include "ui/document/document.h"

namespace amble {

/// Asks which recipes to compare and how to split, and queues their training. `common` gives the split, seed and
/// device.
void askWhatToCompare(QWidget* parent, Document& document, TrainOptions common);

} // namespace amble
