#pragma once

#include "core/learn/networks/network.h"

namespace amble {

/// Three fully connected layers that end on the unit sphere, where Euclidean distance and cosine agree.
inline torch::nn::Sequential makeSiameseHead(int in, int width) {
    namespace nn = torch::nn;
    const auto toSphere = [](const Tensor& x) { return nn::functional::normalize(x.to(torch::kFloat)); };
    return nn::Sequential(nn::Linear(in, width), nn::BatchNorm1d(width), nn::ReLU(), nn::Linear(width, width),
                          nn::BatchNorm1d(width), nn::ReLU(), nn::Linear(width, width / 2),
                          nn::Functional(toSphere));
}

} // namespace amble
