#include "core/learn/training/training_options.h"

#include "core/base/error.h"

#include <climits>
#include <cmath>
#include <numbers>

namespace amble {

Augmentation::Augmentation(Settings& settings)
    : zoom(float(settings.number("zoom", 0, 0, 0.5))), squeeze(float(settings.number("squeeze", 0, 0, 1))),
      shift(float(settings.number("shift", 0, 0, 0.5))), turn(float(settings.number("turn", 0, 0, 45))),
      gain(float(settings.number("gain", 0, 0, 1))), erase(float(settings.number("erase", 0, 0, 1))),
      warpChance(float(settings.number("warp_chance", 1, 0, 1))) {}

TrainingOptions::TrainingOptions(Settings& settings)
    : start(settings.text("start")), epochs(settings.integer("epochs", 30, 0, 100'000)),
      leastSteps(settings.integer("least_steps", 0, 0, 10'000'000)), batch(settings.integer("batch", 32, 2, 4096)),
      windowsPerClass(settings.integer("windows_per_class", 0, 0, 64)),
      sampledSteps(settings.integer("sampled_steps", 0, 0, 1000)),
      batchParts(settings.integer("batch_parts", 1, 1, 2048)),
      optimiser(settings.choice("optimiser", {"adam", "sgd", "muon"})),
      rate(settings.number("rate", 1e-3, 1e-8, 10)), weightDecay(settings.number("weight_decay", 0, 0, 1)),
      crossEntropy(settings.number("cross_entropy", 1, 0.001, 100)),
      smoothing(settings.number("smoothing", 0, 0, 0.9)),
      metricLoss(settings.choice("metric_loss", {"none", "triplet", "contrastive", "softmax"})),
      margin(settings.number("margin", 0.2, 0, 100)),
      schedule(settings.choice("schedule", {"cosine", "plateau", "gradual", "stepped", "constant"})),
      plateauEpochs(settings.integer("plateau_epochs", 20, 1, 1000)),
      decayEpochs(settings.integer("decay_epochs", 5, 1, 1000)), decay(settings.number("decay", 0.86, 0.01, 1)),
      validationShare(settings.number("validation", 0.1, 0, 0.5)), rejoin(settings.number("rejoin", 1, 0, 1)),
      patience(settings.integer("patience", 0, 0, 1000)), mixedPrecision(settings.flag("mixed_precision", true)) {
    if (const int least = 2 * std::max(1, windowsPerClass) * batchParts; batchParts > 1 && batch < least)
        throw Error(Fault::Usage,
                    "A batch of {} is too small for {} parts or processes. Set training.batch to {} or more.",
                    batch, batchParts, least);
}

int TrainingOptions::stepsPerEpoch(std::size_t windows) const {
    return std::max(1, int(windows / batch));
}

int TrainingOptions::stepsFor(std::size_t windows) const {
    const auto wanted = std::max<std::int64_t>(std::int64_t(epochs) * stepsPerEpoch(windows), leastSteps);
    return int(std::min<std::int64_t>(wanted, mostSteps.value_or(INT_MAX)));
}

std::optional<double> TrainingOptions::rateAt(int step, int steps, std::span<const double> epochLosses) const {
    const double done = double(step) / steps;
    if (schedule == "cosine") {
        constexpr double warmUp = 0.1;
        return rate * std::min((step + 1) / (warmUp * steps), (1 + std::cos(std::numbers::pi * done)) / 2);
    }
    if (schedule == "stepped")
        return rate * std::pow(0.1, int(done >= 2.0 / 6) + int(done >= 4.0 / 6) + int(done >= 5.0 / 6));
    if (schedule == "constant")
        return rate;

    double lowered = rate;
    double lowest = HUGE_VAL;
    int waited = 0;
    for (int epoch = 0; epoch < std::ssize(epochLosses); ++epoch) {
        waited = epochLosses[epoch] < lowest ? 0 : waited + 1;
        lowest = std::min(lowest, epochLosses[epoch]);
        if (waited <= plateauEpochs)
            continue;
        if (schedule == "gradual") {
            lowered *= std::pow(decay, 1 + (int(epochLosses.size()) - 1 - epoch) / decayEpochs);
            break;
        }
        lowered /= 10;
        waited = 0;
    }
    constexpr double leastRate = 0.99e-8;
    return lowered < leastRate ? std::nullopt : std::optional(lowered);
}

} // namespace amble
