#pragma once

#include "core/learn/training/trainer.h"

namespace amble {

/// Windows a second.
struct NetworkSpeed {
    double training = 0; ///< As TrainingResult has it; zero for a network with nothing to learn.
    double scoring = 0;
};

/// How much a measurement does.
struct SpeedTrial {
    int steps = 0;    ///< Of training.
    int windows = 0;  ///< Trained on, and scored in one call.
    int scorings = 0; ///< Such calls, whose median counts.
    int classes = 1; ///< That the windows are dealt to. A metric loss costs more with fewer, which make more pairs.
};

Sequence madeUpSequence(const InputShape& input, int steps);

/// Times the job, which needs no data, and scoring, on made-up input. It changes the model's weights.
NetworkSpeed measureSpeed(Model& model, int windowLength, TrainingJob job, const SpeedTrial& trial,
                          Progress& progress);

} // namespace amble
