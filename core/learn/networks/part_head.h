#pragma once

#include "core/learn/networks/network.h"
#include "core/learn/ops/onnx_graph.h"

#include <mutex>

namespace amble {

/// For each part of the body, a linear embedding and a cosine classifier behind batch norm.
class PartHead : public torch::nn::Module {
public:
    PartHead(int parts, int features, int embedding, int classes, double scale);

    /// Takes batch × parts × features. Gives the embeddings before batch norm.
    Tensor embed(const Tensor& features);
    /// Gives the normalised embeddings, and the logits if there are classes.
    NetworkOutput classify(const Tensor& embedding);
    /// Takes some parts' embeddings from a stored head of the same width, whose tensors' names start with `prefix`.
    void adopt(const Safetensors& file, const std::string& prefix, const Tensor& ownParts,
               const Tensor& storedParts);
    /// Folds into the projection and batch norm a whitening of these embeddings from embed(). Metric learning
    /// leaves most of each part's variance in a few directions, and people who are unlike those of the training
    /// differ in the others too.
    void whiten(const Tensor& embeddings);
    /// Adds embed() and the normalisation of classify() to a graph.
    std::string addTo(OnnxGraph& graph, const std::string& features) const;
    void train(bool on) override;

private:
    /// With thousands of classes this costs more than the rest of scoring a walk, so scoring keeps it.
    Tensor unitClasses();
    Tensor m_projection;
    Tensor m_classes;
    torch::nn::BatchNorm1d m_norm;
    double m_scale;
    std::mutex m_keeping;
    Tensor m_kept;
    std::int64_t m_keptVersion = 0; ///< Of m_classes, which loading weights raises.
};

} // namespace amble
