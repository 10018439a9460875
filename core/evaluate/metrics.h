#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

namespace amble {

/// How a probe fared.
struct Placing {
    int truth = 0;
    int rank = 0;
    /// The best-scoring class, or -1. A tie goes to a wrong class.
    int prediction = -1;
    int video = 0;
};

/// One test walk.
struct Probe {
    int truth = 0; ///< Its class.
    /// Higher is more alike. Classes past its end, or at minus infinity, are not candidates. It is empty for a walk
    /// that could not be scored, which counts as wrong.
    std::vector<float> scores;
    int video = 0;

    /// From 1, with ties counted against it; 0 where the true class is no candidate.
    [[nodiscard]] int rank() const;
    /// Up to `count` candidates, best first.
    [[nodiscard]] std::vector<int> best(std::size_t count) const;
};

std::vector<Placing> placingsOf(std::span<const Probe> probes);

/// A share and its 95% interval.
struct Rate {
    double value = 0;
    double low = 0;
    double high = 0;
    int count = 0; ///< Of how many.
};

/// The share of probes ranked `k` or better. Walks of one video tend to fail together, so Wilson's interval is
/// taken at the sample size that is left after Kish's design effect.
Rate rankRate(std::span<const Placing> probes, int k);

struct ClassScore {
    double precision = 0;
    double recall = 0;
    double f1 = 0;
    double falsePositiveRate = 0;
    int walks = 0;
};

struct RocPoint {
    double falseAcceptRate = 0;
    double trueAcceptRate = 0;
};

struct Metrics {
    /// How many walks of one class were named as another; -1 for those that were not scored.
    [[nodiscard]] int predictedAs(int truth, int named) const;
    /// The same for every name in order, and last for the walks that were not scored.
    [[nodiscard]] std::vector<int> confusionRow(int truth) const;

    std::vector<Placing> placings; ///< One for each probe.
    Rate rank1;
    Rate rank5;
    int unscored = 0;
    /// The rank-1 of always naming the class with the most walks: the level to beat.
    double commonestShare = 0;
    /// Rank-1 to rank-N, for N classes.
    std::vector<double> cmc;
    /// For each true class, those counts of walksNamed() that are not zero.
    std::vector<std::map<int, int>> confusion;
    /// Precision, recall and F1 are not numbers for a class without walks.
    std::vector<ClassScore> classes;
    /// The mean over classes that have walks.
    ClassScore macro;
    /// Of accepting a pair of a walk and a class when its score passes a threshold.
    std::vector<RocPoint> roc;
    double auc = 0;
    double equalErrorRate = 0;
};

Metrics measure(std::span<const Probe> probes, int classCount);

} // namespace amble
