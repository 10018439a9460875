#pragma once

#include "core/learn/network.h"

namespace amble {

/// For each part of the body, a linear embedding and a cosine classifier behind batch norm.
class PartHead : public torch::nn::Module {
public:
    PartHead(int parts, int features, int embedding, int classes, double scale);

    /// Takes batch × parts × features. Gives the embeddings before batch norm.
    Tensor embed(const Tensor& features);
    /// Gives the normalised embeddings, and the logits.
    NetworkOutput classify(const Tensor& embedding);

private:
    Tensor m_projection;
    Tensor m_classes;
    torch::nn::BatchNorm1d m_norm;
    double m_scale;
};

} // namespace amble
