#pragma once

#include "core/learn/networks/network.h"
#include "core/learn/training/training_options.h"

namespace amble {

struct LossAndAccuracy {
    Tensor loss;
    /// Of the classifier; without one, of naming each window after its nearest neighbour in the batch.
    Tensor accuracy;
};

/// Cross-entropy where the network classifies, plus the metric loss that the options name.
class Objective {
public:
    explicit Objective(const TrainingOptions& options) : m_options(options) {}
    [[nodiscard]] LossAndAccuracy judge(const NetworkOutput& output, const Tensor& labels) const;

    /// Its accuracy is the share of pictures whose best box is a right one.
    static LossAndAccuracy judgeBoxes(const Tensor& raw, const std::vector<std::vector<LabelledBox>>& truth);

private:
    const TrainingOptions& m_options;
};

/// Over every triplet in the batch and each part: the mean of the hinge terms that are not zero.
Tensor tripletLoss(const Tensor& embedding, const Tensor& labels, double margin);
/// The supervised contrastive loss (Khosla et al., 2020) on embeddings of unit length: for each part, and for all
/// parts together. It needs no classifier, so it suits thousands of people with few walks each.
Tensor softmaxLoss(const Tensor& embedding, const Tensor& labels);

/// Half the squared distance for every pair of one class, and half the squared shortfall from `margin` for as many
/// pairs of different classes, drawn at random.
Tensor contrastiveLoss(const Tensor& embedding, const Tensor& labels, double margin);

} // namespace amble
