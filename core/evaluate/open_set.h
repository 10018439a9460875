#pragma once

#include "core/base/vectors.h"

#include <cmath>
#include <optional>

namespace amble {

/// A walk of a person whom the model was not fitted on.
struct UnseenWalk {
    int person = 0;
    int video = 0;
    std::vector<float> embedding;
};

/// How people who were kept out of fitting score against each other, and against themselves in other videos.
struct Calibration {
    /// Walks are compared only with those of their own group, which one model has embedded.
    static Calibration of(const std::vector<std::vector<UnseenWalk>>& groups, double usualDeviation = 0);

    /// Joins what enrolled people show to this. They share the camera that the gallery will be used with, which
    /// can make everyone look more alike than they did in training.
    [[nodiscard]] Calibration with(const Calibration& enrolled) const;
    /// The usual least score that earns a name among this many enrolled people. None with too few people to tell.
    [[nodiscard]] std::optional<float> threshold(std::size_t enrolled) const;

    /// The same for one walk, from its scores, best first. A walk that is also like the runner-up needs more, and
    /// one that is like nobody else a little less.
    [[nodiscard]] std::optional<float> thresholdFor(std::span<const float> best, std::size_t enrolled) const;

    /// Whether the scores spread so widely that other data tell nothing about these.
    [[nodiscard]] bool unusual() const;
    /// The deviation that thresholds rest on.
    [[nodiscard]] double spread() const;

    static constexpr int leastPeople = 3;

    int people = 0;
    double mean = 0; ///< Of the scores between different people.
    double deviation = 0;
    /// What such a model gives on other data, or zero. A deviation that is measured on few people is drawn towards
    /// it.
    double usualDeviation = 0;
    double equalErrorRate = NAN;
    /// With each group as a gallery: the share of walks that get their own name; and the false positive
    /// identification rate, which is the share that get someone's when their own person is taken out. Each walk
    /// meets a threshold that was set without its person.
    double identificationRate = NAN;
    double fpir = NAN;
};

} // namespace amble
