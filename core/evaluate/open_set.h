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
    static Calibration of(const std::vector<std::vector<UnseenWalk>>& groups);

    /// Joins what enrolled people show to this. They share the camera that the gallery will be used with, which
    /// can make everyone look more alike than they did in training.
    [[nodiscard]] Calibration with(const Calibration& enrolled) const;
    /// The least score that earns a name among this many enrolled people. None with too few people to tell.
    [[nodiscard]] std::optional<float> threshold(std::size_t enrolled) const;

    static constexpr int leastPeople = 3;

    int people = 0;
    double mean = 0;      ///< Of the scores between different people.
    double deviation = 0;
    double equalErrorRate = NAN;
    /// With each group as a gallery, at its threshold: the share of walks that get their own name; and the share that
    /// get someone's when their own person is taken out.
    double identificationRate = NAN;
    double strangersNamed = NAN;
};

} // namespace amble
