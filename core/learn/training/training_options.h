#pragma once

#include "core/base/settings.h"

#include <optional>
#include <span>

namespace amble {

/// The most by which each training window is changed at random. All zero changes nothing.
struct Augmentation {
    explicit Augmentation(Settings& settings);

    float zoom;       ///< Size, as a share.
    float squeeze;    ///< Width alone, as a share: a turn away from the side view.
    float shift;      ///< As a share of the width or height.
    float turn;       ///< Degrees.
    float gain;       ///< Strength of each channel, as a share.
    float erase;      ///< The chance that a rectangle is blanked: a bag, or something in the way.
    float warpChance; ///< The chance that zoom, squeeze, shift and turn apply at all.
};

/// A recipe's [training] table.
struct TrainingOptions {
    explicit TrainingOptions(Settings& settings);

    /// How many steps a training on this many windows takes, unless it ends early.
    [[nodiscard]] int stepsFor(std::size_t windows) const;
    [[nodiscard]] int stepsPerEpoch(std::size_t windows) const;
    /// The learning rate at a step, given the mean training loss of each finished epoch. None where the schedule
    /// has run out, which ends the training.
    [[nodiscard]] std::optional<double> rateAt(int step, int steps, std::span<const double> epochLosses) const;

    /// The weights to start from: "starter", a file like the starter model's, or empty for random ones.
    std::string start;
    int epochs;
    int leastSteps;
    int batch;
    int windowsPerClass; ///< In each batch; 0 draws windows without regard to class.
    int sampledSteps; ///< Training sees this many of a window's steps, drawn at random and in no order; 0 for all.
    /// A batch is cut into this many, each with statistics and a metric loss of its own, and their gradients are
    /// added.
    int batchParts;
    std::string optimiser;
    double rate;
    double weightDecay;
    double crossEntropy; ///< Its weight beside the metric loss.
    double smoothing;
    std::string metricLoss;
    double margin;
    std::string schedule;
    int plateauEpochs; ///< Epochs without a new lowest loss after which "plateau" and "gradual" lower the rate.
    int decayEpochs;   ///< "gradual" then multiplies it by `decay` this often.
    double decay;
    double validationShare;
    /// The share of the steps after which the validation walks join the training walks; 1 for never.
    double rejoin;
    /// Validations without a new lowest loss after which training ends with the best weights; 0 for never.
    int patience;
    bool mixedPrecision;

    /// Not from the recipe.
    std::optional<int> mostSteps;
    std::uint64_t seed = 0;
};

} // namespace amble
