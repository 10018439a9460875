#pragma once

#include "core/classic/classifiers.h"

/// Feature selection. Each function sees training samples only, and returns column numbers.
namespace amble {

/// Subtracts the training mean from each feature and divides by the training deviation.
class Scaler {
public:
    explicit Scaler(const cv::Mat& training);
    [[nodiscard]] cv::Mat operator()(const cv::Mat& features) const;

    cv::Mat mean;
    cv::Mat deviation;
};

/// Ants pick `count` features by pheromone and Fisher score, and the best subset so far is reinforced. Then the
/// share `refine` with the lowest (mean + variance) / deviation is dropped.
std::vector<int> selectByAntColony(const Samples& samples, int count, int iterations, double refine,
                                   std::uint64_t seed, Progress& progress);

/// The `count` features among `columns` with the lowest or the highest kurtosis, taken over each feature and its
/// neighbour: whichever a linear SVM does better with on an inner split.
std::vector<int> selectByKurtosis(const Samples& samples, cv::Range columns, int count, Progress& progress);

/// An embedding as a row of features. Its last `logits` values lose the offset that they share, which would
/// outweigh all else in them.
cv::Mat featureRow(const std::vector<float>& embedding, int logits);

/// Pairs the two lists in order, and keeps both features of each pair that correlates positively.
std::vector<int> fuseByCorrelation(const cv::Mat& features, const std::vector<int>& first,
                                   const std::vector<int>& second);

} // namespace amble
