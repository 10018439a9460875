#pragma once

#include "core/base/random.h"
#include "core/learn/inference/batches.h"
#include "core/learn/networks/network.h"
#include "core/learn/training/objective.h"
#include "core/learn/training/optimiser.h"
#include "core/learn/training/sampler.h"
#include "core/learn/training/trainer.h"

namespace amble {

/// The means over some windows.
struct Measure {
    double loss = 0;
    double accuracy = 0;
};

/// Takes a training's steps. A batch is cut into parts, which the process group's processes share out and whose
/// gradients are added, so the weights depend on the number of parts and not on that of processes.
class Stepper {
public:
    Stepper(Model& model, const TrainingJob& job);

    /// The network's and the optimiser's.
    [[nodiscard]] NamedTensors state() const;
    [[nodiscard]] int steps() const { return m_steps; }
    /// The first step after the validation windows have joined the training, if they ever do.
    [[nodiscard]] int rejoinStep() const { return m_rejoinStep; }

    /// Every process of the process group must call it.
    Measure step(std::int64_t step, double rate);
    /// Judges windows as the network would if training ended now, without learning from them.
    Measure validate(std::span<const Window> windows, std::int64_t stepsTaken);
    /// Leaves the network ready to score.
    void finish(std::int64_t stepsTaken);

private:
    /// Batch norm's running statistics trail the weights, at times by far, so each use measures them afresh.
    void measureStatistics(std::int64_t stepsTaken, int mostBatches);
    std::vector<Window> windowsOf(std::int64_t step);
    /// Draws the steps that each window shows, where the options ask for that.
    [[nodiscard]] std::vector<Window> sampled(std::vector<Window> windows, std::int64_t step) const;
    [[nodiscard]] std::span<const Window> partOf(const std::vector<Window>& batch, int part) const;
    /// Seeds all that is random in one part of a step.
    [[nodiscard]] Random seed(std::int64_t step, int part) const;
    LossAndAccuracy judge(std::span<const Window> windows, const Tensor& inputs);

    Model& m_model;
    Network& m_network;
    const TrainingJob& m_job;
    const TrainingOptions& m_options;
    Batches m_batches;
    Objective m_objective;
    Optimiser m_optimiser;
    int m_steps;
    int m_rejoinStep;
    Sampler m_alone;
    Sampler m_rejoined;
};

} // namespace amble
