#include "core/learn/training/objective.h"

#include "core/learn/ops/yolo.h"

namespace amble {
namespace {

/// parts × batch × batch.
Tensor distances(const Tensor& embedding) {
    const Tensor parts = embedding.transpose(0, 1);
    const Tensor squares = parts.square().sum(2, true);
    return (squares + squares.transpose(1, 2) - 2 * torch::bmm(parts, parts.transpose(1, 2)))
        .clamp_min(1e-12)
        .sqrt();
}

Tensor sameClass(const Tensor& labels) {
    return labels.unsqueeze(0) == labels.unsqueeze(1);
}

Tensor itself(const Tensor& labels) {
    return torch::eye(labels.size(0), labels.options().dtype(torch::kBool));
}

} // namespace

Tensor tripletLoss(const Tensor& embedding, const Tensor& labels, double margin) {
    const Tensor apart = distances(embedding);
    const Tensor same = sameClass(labels);
    const Tensor pairs = same.logical_and(~itself(labels)).nonzero();
    const Tensor anchors = pairs.select(1, 0);
    const Tensor positive =
        apart.flatten(1).index_select(1, anchors * labels.size(0) + pairs.select(1, 1)).unsqueeze(2);
    const Tensor hinges =
        (positive - apart.index_select(1, anchors) + margin).relu() * ~same.index_select(0, anchors);
    return (hinges.sum({1, 2}) / (hinges > 0).sum({1, 2}).clamp_min(1)).mean();
}

Tensor softmaxLoss(const Tensor& embedding, const Tensor& labels) {
    const Tensor parts = embedding.transpose(0, 1);
    const Tensor cosines = torch::bmm(parts, parts.transpose(1, 2));
    const Tensor mates = sameClass(labels).logical_and(~itself(labels)).to(torch::kFloat);
    const Tensor weights = mates / mates.sum().clamp_min(1);
    const auto loss = [&](const Tensor& logits) {
        return -((logits - 1e4 * itself(labels)).log_softmax(2) * weights).sum() / logits.size(0);
    };
    return loss(10 * cosines) + 0.3 * loss(20 * cosines.mean(0, true));
}

Tensor contrastiveLoss(const Tensor& embedding, const Tensor& labels, double margin) {
    const Tensor apart = distances(embedding.flatten(1).unsqueeze(1))[0];
    const Tensor same = sameClass(labels);
    const Tensor positives = apart.masked_select(same.triu(1));
    const Tensor others = apart.masked_select((~same).triu(1));
    const Tensor drawn =
        torch::randperm(others.size(0), labels.options()).slice(0, 0, std::max<std::int64_t>(1, positives.size(0)));
    return torch::cat({positives, (margin - others.index_select(0, drawn)).relu()}).square().sum() /
           (2 * std::max<std::int64_t>(1, positives.size(0) + drawn.size(0)));
}

LossAndAccuracy Objective::judgeBoxes(const Tensor& raw, const std::vector<std::vector<LabelledBox>>& truth) {
    const Tensor maps = raw.detach().cpu();
    double right = 0;
    for (std::int64_t i = 0; i < raw.size(0); ++i)
        if (const auto found = yolo::decode(maps[i], 0.1F); !found.empty())
            right += std::ranges::any_of(truth[i], [&](const LabelledBox& each) {
                return each.label == found[0].label && iou(each.box, found[0].box) >= 0.5F;
            });
    return {yolo::loss(raw, truth), torch::tensor(right / double(raw.size(0)))};
}

LossAndAccuracy Objective::judge(const NetworkOutput& output, const Tensor& labels) const {
    const Tensor embedding = output.embedding.to(torch::kFloat);
    LossAndAccuracy result{torch::zeros({}, embedding.options())};
    if (output.logits.defined()) {
        const Tensor logits = output.logits.to(torch::kFloat);
        result.loss = m_options.crossEntropy *
                      torch::cross_entropy_loss(logits, labels.unsqueeze(1).expand({-1, logits.size(2)}), {},
                                                at::Reduction::Mean, -100, m_options.smoothing);
        result.accuracy = logits.detach().sum(2).argmax(1) == labels;
    } else {
        const Tensor nearest = distances(embedding.detach()).sum(0).masked_fill(itself(labels), HUGE_VAL).argmin(1);
        result.accuracy = labels.index_select(0, nearest) == labels;
    }
    result.accuracy = result.accuracy.to(torch::kFloat).mean();
    if (m_options.metricLoss == "triplet")
        result.loss = result.loss + tripletLoss(embedding, labels, m_options.margin);
    else if (m_options.metricLoss == "softmax")
        result.loss = result.loss + softmaxLoss(embedding, labels);
    else if (m_options.metricLoss == "contrastive")
        result.loss = result.loss + contrastiveLoss(embedding, labels, m_options.margin);
    return result;
}

} // namespace amble
