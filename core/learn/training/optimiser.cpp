#include "core/learn/training/optimiser.h"

namespace amble {

Optimiser::Optimiser(const torch::nn::Module& network, const TrainingOptions& options)
    : m_adam(options.optimiser == "adam"), m_weightDecay(options.weightDecay) {
    for (const auto& item : network.named_parameters()) {
        if (!item.value().requires_grad())
            continue;
        m_parameters.push_back(item.value());
        m_means.push_back(m_state["optimiser.mean." + item.key()] = torch::zeros_like(item.value()));
        if (m_adam)
            m_squares.push_back(m_state["optimiser.square." + item.key()] = torch::zeros_like(item.value()));
    }
    if (!m_parameters.empty())
        m_steps = m_state["optimiser.steps"] = torch::zeros({}, m_parameters.front().options());
}

std::vector<Tensor> Optimiser::takeGradients() {
    // The kernels walk memory in order; autograd gives each gradient its parameter's strides.
    std::vector<Tensor> gradients;
    for (Tensor& parameter : m_parameters) {
        const Tensor gradient = std::exchange(parameter.mutable_grad(), Tensor());
        gradients.push_back(gradient.defined() ? gradient : torch::zeros_like(parameter));
    }
    return gradients;
}

void Optimiser::step(const std::vector<Tensor>& gradients, double rate) {
    const torch::NoGradGuard noGrad;
    m_steps += 1;
    if (m_adam)
        at::_fused_adamw_(m_parameters, gradients, m_means, m_squares, {},
                          std::vector(m_parameters.size(), m_steps), rate, 0.9, 0.999, m_weightDecay, 1e-8, false,
                          false);
    else
        at::_fused_sgd_(m_parameters, gradients, m_means, m_weightDecay, 0.9, rate, 0, false, false, false);
}

} // namespace amble
