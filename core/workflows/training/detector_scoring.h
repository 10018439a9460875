#pragma once

#include "core/workflows/training/window_split.h"

namespace amble {

/// For a window of one frame, the boxes of every labelled walk in that frame.
BoxLoader trueBoxes(const Snapshot& snapshot, const WalkSequences& sequences, const Run& run);

/// Sets the run's mean average precision and its table by class, over the test side's frames.
void scoreDetector(const Model& model, const Snapshot& snapshot, const WalkSequences& sequences,
                   const WindowSplit& split, Run& run, Progress& progress);

} // namespace amble
