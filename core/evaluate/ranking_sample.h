#pragma once

#include <span>
#include <vector>

namespace amble {

/// A few places of a walk's ranking of the classes, each as its place, class and score. The number of values is
/// always the same. `truth` is the walk's own class, which need not be among them. There is no sample of no scores.
std::vector<float> sampleRanking(std::span<const float> scores, int truth);

/// Scores with the same best classes, and the same rank and score for the walk's own, as those that were sampled.
/// The other scores are spread as the true ones were, but belong to no class in particular. Empty if the sample is
/// damaged.
std::vector<float> scoresLike(std::span<const float> sample);

} // namespace amble
