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

/// The false positive identification rate that a threshold allows, unless the user chooses another.
constexpr double usualFpir = 0.05;

/// How people who were kept out of fitting score against each other, and against themselves in other videos.
struct Calibration {
    /// Walks are compared only with those of their own group, which one model has embedded.
    static Calibration of(const std::vector<std::vector<UnseenWalk>>& groups);
    /// From the scores between this many different people.
    static Calibration ofScores(std::span<const float> nonMated, int people);

    /// The same from each walk's scores against other people. Its deviation leaves out how high a walk's scores lie
    /// as a whole, which differs from scene to scene and which T-norm takes care of.
    static Calibration withinWalks(const Vectors& nonMated, int people);

    /// Joins what enrolled people show to this. They share the cameras that the gallery will be used with, so they
    /// soon outweigh it.
    [[nodiscard]] Calibration with(const Calibration& enrolled) const;

    /// The least score that earns a name among this many enrolled people, so that at most the share `allowedFpir`
    /// of strangers get one. It is below 1, and there is none with too few people to tell. `cohort` is a walk's
    /// scores for people other than its best match. A walk that is like everyone needs more, and one that is like
    /// nobody, as a poor video makes it, needs less.
    [[nodiscard]] std::optional<float> threshold(std::size_t enrolled, double allowedFpir = usualFpir,
                                                 std::span<const float> cohort = {}) const;

    static constexpr int leastPeople = 3;

    int people = 0;
    double mean = 0; ///< Of the scores between different people.
    double deviation = 0;
    double equalErrorRate = NAN;
    /// With each group as a gallery: the share of walks that get their own name; and the false positive
    /// identification rate, which is the share that get someone's when their own person is taken out. Each walk
    /// meets a threshold that was set without its person.
    double identificationRate = NAN;
    double fpir = NAN;
};

} // namespace amble
