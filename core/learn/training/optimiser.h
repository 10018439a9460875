#pragma once

#include "core/learn/data/tensors.h"
#include "core/learn/training/training_options.h"

namespace amble {

/// AdamW, or SGD with a momentum of 0.9, on LibTorch's fused kernels; or Muon for the convolutions and AdamW for
/// the rest. Its whole state is named tensors, so that a checkpoint can be a safetensors file.
class Optimiser {
public:
    Optimiser(const torch::nn::Module& network, const TrainingOptions& options);

    /// One for each parameter that learns, which is left without.
    std::vector<Tensor> takeGradients();
    void step(const std::vector<Tensor>& gradients, double rate);
    [[nodiscard]] const NamedTensors& state() const { return m_state; }

private:
    bool m_adam;
    double m_weightDecay;
    NamedTensors m_state;
    std::vector<Tensor> m_parameters;
    std::vector<bool> m_byMuon; ///< For each of those.
    std::vector<Tensor> m_means;
    std::vector<Tensor> m_squares;
    Tensor m_steps;
};

} // namespace amble
