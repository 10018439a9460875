#pragma once

#include "core/workflows/training/window_split.h"

/// Runs whose network finds boxes in place of naming walks.
namespace amble {

/// For a window of one frame, the boxes of every labelled walk in that frame.
BoxLoader trueBoxes(const Snapshot& snapshot, const WalkSequences& sequences, const Run& run);

/// Sets the run's mean average precision and its table by class, over the test side's frames.
void scoreDetector(const Model& model, const Snapshot& snapshot, const WalkSequences& sequences,
                   const WindowSplit& split, Run& run, Progress& progress);

/// The project's finished detector runs, each named as its folder is.
std::vector<Method<Detector>> trainedDetectors(const Project& project);

} // namespace amble
