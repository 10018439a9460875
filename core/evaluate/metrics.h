#pragma once

#include <span>
#include <string>
#include <vector>

namespace amble {

/// One test walk.
struct Probe {
    int truth = 0; ///< Its class.
    /// Higher is more alike. Classes past its end, or at minus infinity, are not candidates. It is empty for a walk
    /// that could not be scored, which counts as wrong.
    std::vector<float> scores;
    int video = 0;

    /// From 1, with ties counted against it; 0 where the true class is no candidate.
    [[nodiscard]] int rank() const;
    /// The best-scoring class, or -1. A tie goes to a wrong class.
    [[nodiscard]] int prediction() const;
    /// Candidates, best first.
    [[nodiscard]] std::vector<int> ranking() const;
};

/// A share and its 95% interval.
struct Rate {
    double value = 0;
    double low = 0;
    double high = 0;
    int count = 0; ///< Of how many.
};

/// The share of probes ranked `k` or better. Walks of one video tend to fail together, so Wilson's interval is
/// taken at the sample size that is left after Kish's design effect.
Rate rankRate(std::span<const Probe> probes, int k);

struct ClassScore {
    double precision = 0;
    double recall = 0;
    double f1 = 0;
    double falsePositiveRate = 0;
    int walks = 0;
};

struct RocPoint {
    double falseAccepts = 0;
    double trueAccepts = 0;
};

struct Metrics {
    Rate rank1;
    Rate rank5;
    int unscored = 0;
    /// The rank-1 of always naming the class with the most walks: the level to beat.
    double commonestShare = 0;
    /// Rank-1 to rank-N, for N classes.
    std::vector<double> cmc;
    /// Rows are true classes and columns predictions; one more column counts walks that were not scored.
    std::vector<std::vector<int>> confusion;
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
