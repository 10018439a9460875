#pragma once

#include "core/workflows/training/window_split.h"

namespace amble {

/// How many walks are scored at once. A classic classifier collects its windows in order, so for it that is one.
int walksAtOnce(const Model& model, const Recipe& recipe);

/// Runs the model on every walk; a tested walk is judged by its tested windows. Where the recipe has a classifier
/// of its own, that is fitted on the training side's embeddings. Saves the run's outputs, and sets its accuracy by
/// window and its studies.
void scoreWalks(const Model& model, const Recipe& recipe, const Snapshot& snapshot, const WalkSequences& sequences,
                const WindowSplit& split, Run& run, Progress& progress);

} // namespace amble
