#include "core/learn/training/speed.h"

#include "core/learn/data/tensors.h"

namespace amble {

Sequence madeUpSequence(const InputShape& input, int steps) {
    return sequenceOf(torch::rand({steps, input.height, input.width, input.channels}));
}

NetworkSpeed measureSpeed(Model& model, int windowLength, TrainingJob job, const SpeedTrial& trial,
                          Progress& progress) {
    Sequence sequence = madeUpSequence(model.input(), windowLength);
    // Equal windows of one sequence would be read only once in a batch.
    std::vector<Window> windows;
    for (int i = 0; i < trial.windows; ++i)
        windows.push_back({.sequence = i, .length = windowLength, .label = i % trial.classes});
    job.sequences = [&](int) { return sequence; };
    job.training = windows;
    job.options.mostSteps = trial.steps;
    job.options.leastSteps = trial.steps;
    NetworkSpeed speed{.training = train(model, job, progress).samplesPerSecond};
    speed.scoring = trial.windows / medianSeconds(trial.scorings, [&] {
                        progress.check();
                        static_cast<void>(model.score(sequence, windows));
                    });
    return speed;
}

} // namespace amble
