#pragma once

#include "core/workflows/runs/run.h"
#include "core/workflows/training/walk_sequences.h"

namespace amble {

struct WindowSplit {
    std::vector<Window> training;
    std::vector<Window> validation;
    /// For each walk, its windows on the test side. Their label is -1 for a class that is not trained on.
    std::vector<std::vector<Window>> tested;

    /// The training and validation windows.
    [[nodiscard]] std::vector<Window> fitted() const {
        std::vector<Window> all = training;
        all.insert(all.end(), validation.begin(), validation.end());
        return all;
    }
};

/// Windows take their walk's side, except under the leaky split of windows, which draws them one by one. It is an
/// error if fewer than two classes have a window to train on.
WindowSplit splitWindows(const Snapshot& snapshot, const WalkSequences& sequences, const Run& run);

} // namespace amble
