#include "core/learn/training/optimiser.h"

namespace amble {

namespace {

/// Nearly the orthogonal matrix that is nearest to a convolution's update, by five steps of the quintic
/// Newton-Schulz iteration. It is scaled to the size of AdamW's updates, so that one rate serves both.
Tensor orthogonalised(const Tensor& update) {
    const Tensor last = update.movedim(1, -1);
    const bool tall = last.size(0) * last.size(0) > last.numel();
    Tensor x = tall ? last.flatten(1).t() : last.flatten(1);
    x = x / (x.norm() + 1e-7);
    for (int i = 0; i < 5; ++i) {
        const Tensor gram = torch::mm(x, x.t());
        x = torch::addmm(x, torch::addmm(gram, gram, gram, -4.775, 2.0315), x, 3.4445);
    }
    x *= 0.2 * std::sqrt(x.size(1));
    return (tall ? x.t() : x).reshape(last.sizes()).movedim(-1, 1);
}

} // namespace

Optimiser::Optimiser(const torch::nn::Module& network, const TrainingOptions& options)
    : m_adam(options.optimiser != "sgd"), m_weightDecay(options.weightDecay) {
    for (const auto& item : network.named_parameters()) {
        if (!item.value().requires_grad())
            continue;
        m_parameters.push_back(item.value());
        m_byMuon.push_back(options.optimiser == "muon" && item.value().dim() >= 4);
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
    if (!m_adam) {
        at::_fused_sgd_(m_parameters, gradients, m_means, m_weightDecay, 0.9, rate, 0, false, false, false);
        return;
    }
    const auto forAdam = [&](const std::vector<Tensor>& all) {
        std::vector<Tensor> some;
        for (std::size_t i = 0; i < all.size(); ++i)
            if (!m_byMuon[i])
                some.push_back(all[i]);
        return some;
    };
    const std::vector<Tensor> parameters = forAdam(m_parameters);
    at::_fused_adamw_(parameters, forAdam(gradients), forAdam(m_means), forAdam(m_squares), {},
                      std::vector(parameters.size(), m_steps), rate, 0.9, 0.999, m_weightDecay, 1e-8, false, false);
    for (std::size_t i = 0; i < m_parameters.size(); ++i)
        if (m_byMuon[i]) {
            m_means[i].lerp_(gradients[i], 0.1);
            m_parameters[i]
                .mul_(1 - rate * m_weightDecay)
                .sub_(orthogonalised(gradients[i].lerp(m_means[i], 0.9)), rate);
        }
}

} // namespace amble
