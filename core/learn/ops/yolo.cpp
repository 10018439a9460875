#include "core/learn/ops/yolo.h"

#include <ATen/ATen.h>

#include <algorithm>

namespace amble::yolo {
namespace {

constexpr int anchorCount = int(anchors.size());

/// Every prediction of one picture's map, in its order.
std::vector<LabelledBox> predictionsOf(const at::Tensor& raw) {
    const at::Tensor values = raw.detach().to(at::kCPU, at::kFloat).flatten(0, 2).contiguous();
    const auto [best, labels] = values.slice(1, 5).softmax(1).max(1);
    const at::Tensor scores = (values.select(1, 4).sigmoid() * best).contiguous();
    const auto rows = values.accessor<float, 2>();
    const auto within = [](std::int64_t cell, float logit, std::int64_t cells) {
        return (float(cell) + 1 / (1 + std::exp(-logit))) / float(cells);
    };
    std::vector<LabelledBox> boxes;
    for (std::int64_t i = 0; i < rows.size(0); ++i) {
        const auto [width, height] = anchors[i % anchorCount];
        const std::int64_t cell = i / anchorCount;
        boxes.push_back({Box::around(within(cell % raw.size(1), rows[i][0], raw.size(1)),
                                     within(cell / raw.size(1), rows[i][1], raw.size(0)),
                                     width * std::exp(rows[i][2]), height * std::exp(rows[i][3])),
                         int(labels.const_data_ptr<std::int64_t>()[i]), scores.const_data_ptr<float>()[i]});
    }
    return boxes;
}

/// Fills in one picture's targets and their weights, both shaped as its map.
void assign(const at::Tensor& raw, const std::vector<LabelledBox>& truth, const at::Tensor& targets,
            const at::Tensor& weights) {
    const std::vector<LabelledBox> predictions = predictionsOf(raw);
    const at::Tensor flat = weights.flatten(0, 2);
    auto weight = flat.accessor<float, 2>();
    for (std::int64_t i = 0; i < std::ssize(predictions); ++i)
        weight[i][4] = std::ranges::any_of(
                           truth, [&](const LabelledBox& each) { return iou(each.box, predictions[i].box) > 0.6F; })
                           ? 0
                           : 1;
    for (const auto& [box, label, score] : truth) {
        const auto fit = [&](const auto& anchor) {
            return iou({0, 0, box.width, box.height}, {0, 0, anchor[0], anchor[1]});
        };
        const auto* anchor = &*std::ranges::max_element(anchors, {}, fit);
        const float x = std::clamp(box.centreX(), 0.F, 0.9999F) * float(raw.size(1));
        const float y = std::clamp(box.centreY(), 0.F, 0.9999F) * float(raw.size(0));
        std::vector<float> wanted{x - std::floor(x), y - std::floor(y), std::log(box.width / (*anchor)[0]),
                                  std::log(box.height / (*anchor)[1]), 1};
        wanted.resize(raw.size(3));
        wanted.at(5 + label) = 1;
        std::vector<float> emphasis(4, 2 - box.area());
        emphasis.push_back(5);
        emphasis.resize(raw.size(3), 1);
        targets[int(y)][int(x)][anchor - anchors.data()].copy_(at::tensor(wanted));
        weights[int(y)][int(x)][anchor - anchors.data()].copy_(at::tensor(emphasis));
    }
}

} // namespace

at::Tensor loss(const at::Tensor& raw, const std::vector<std::vector<LabelledBox>>& truth) {
    const at::Tensor targets = at::zeros(raw.sizes());
    const at::Tensor weights = at::zeros(raw.sizes());
    const at::Tensor maps = raw.detach().cpu();
    for (std::int64_t i = 0; i < raw.size(0); ++i)
        assign(maps[i], truth[i], targets[i], weights[i]);
    const at::Tensor predicted = at::cat({raw.slice(4, 0, 2).sigmoid(), raw.slice(4, 2, 4),
                                          raw.slice(4, 4, 5).sigmoid(), raw.slice(4, 5).softmax(4)},
                                         4);
    return (weights.to(raw.device()) * (predicted - targets.to(raw.device())).square()).sum() / raw.size(0);
}

std::vector<LabelledBox> decode(const at::Tensor& raw, float threshold) {
    std::vector<LabelledBox> candidates = predictionsOf(raw);
    std::erase_if(candidates, [&](const LabelledBox& each) { return each.score < threshold; });
    std::ranges::stable_sort(candidates, std::greater(), &LabelledBox::score);
    std::vector<LabelledBox> kept;
    for (const LabelledBox& each : candidates)
        if (std::ranges::none_of(kept, [&](const LabelledBox& better) { return iou(better.box, each.box) > 0.4F; }))
            kept.push_back(each);
    return kept;
}

} // namespace amble::yolo
