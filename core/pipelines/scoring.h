#pragma once

#include "core/pipelines/window_split.h"

namespace amble {

/// A walk's output: the mean over its windows. Empty if there are none, or if any is not a number.
WindowOutput meanOf(const std::vector<WindowOutput>& windows);

/// Runs the model on every walk, and sets the run's accuracy by window. A tested walk is judged by its tested
/// windows.
RunOutputs scoreWalks(const Model& model, const WalkClips& clips, const WindowSplit& split, Run& run,
                      Progress& progress);

} // namespace amble
