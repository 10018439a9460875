#pragma once

#include "core/base/progress.h"
#include "core/learn/distributed/process_group.h"
#include "core/learn/inference/model.h"
#include "core/learn/training/training_options.h"

#include <cmath>

namespace amble {

/// The means since the point before.
struct CurvePoint {
    double step = 0;
    double epoch = 0;
    double loss = 0;
    double accuracy = 0;
    double validationLoss = NAN; ///< Not a number where it was not measured.
    double validationAccuracy = NAN;
    double rate = 0;
    double samplesPerSecond = 0;
};

struct TrainingJob {
    TrainingOptions options;
    Augmentation augmentation;
    SequenceLoader sequences;
    std::vector<Window> training;
    std::vector<Window> validation;

    /// A checkpoint to go on from, if any, and what errors call it.
    std::string checkpoint;
    std::string checkpointName;
    /// Called every half minute, and on being stopped.
    std::function<void(const std::string& bytes, const std::vector<CurvePoint>&)> onCheckpoint;
    std::function<void(const std::vector<CurvePoint>&)> onCurve;
    /// For a detector.
    BoxLoader boxes;
    ProcessGroup processes;
    /// Prepared windows are kept, up to this many bytes of them.
    std::size_t preparedMemory = std::size_t(1) << 30U;
};

struct TrainingResult {
    std::vector<CurvePoint> curve;
    int steps = 0;
    /// The batch size over the median time of a whole step, after three that warm up.
    double samplesPerSecond = 0;
};

/// Fits the model. Each step's batch and random numbers follow from the seed and the step's number alone, so a
/// resumed training ends where an unbroken one does. One training runs at a time in a program.
TrainingResult train(Model& model, const TrainingJob& job, Progress& progress);

/// What the rest of the job's process group calls while its leader calls train(), with the same model and job.
void helpTrain(Model& model, const TrainingJob& job);

} // namespace amble
