#include "core/learn/networks/backbone.h"

#include "core/learn/ops/winograd.h"

#include <span>

namespace amble {
namespace {

namespace nn = torch::nn;

/// A module's name may hold no dot.
std::string replaced(std::string name, char from, char to) {
    std::ranges::replace(name, from, to);
    return name;
}

} // namespace

const std::vector<std::string>& Backbone::names() {
    static const std::vector<std::string> all{"resnet18", "resnet50", "resnet101", "inception-v3"};
    return all;
}

Backbone::Backbone(BackboneOptions options) : m_options(std::move(options)), m_asPretrained(m_options.grid == 1) {
    const std::string& name = m_options.name;
    const bool inception = name == "inception-v3";
    if (inception)
        layOutInceptionV3(*this);
    else if (name == "resnet18")
        layOutResNet(*this, {2, 2, 2, 2}, false);
    else
        layOutResNet(*this, {3, 4, name == "resnet50" ? 6 : 23, 3}, true);
    m_mean = inception ? torch::full({3}, 0.5) : torch::tensor({0.485F, 0.456F, 0.406F});
    m_deviation = inception ? torch::full({3}, 0.5) : torch::tensor({0.229F, 0.224F, 0.225F});
    if (m_asPretrained || m_options.logits)
        m_fc = register_module("fc", nn::Linear(features(), 1000));
    m_fixed = m_blocks.size() - std::min<std::size_t>(m_options.tunedBlocks, m_blocks.size());
    for (const auto& parameter : named_parameters())
        parameter.value().set_requires_grad(!m_asPretrained && parameter.key().starts_with("fc."));
    for (const auto& [block, kernel] : m_kernels)
        kernel.set_requires_grad(block >= m_fixed);
    for (const auto& [block, norm] : m_norms)
        for (const Tensor& parameter : norm->parameters())
            parameter.set_requires_grad(m_options.tunesNorms && block >= m_fixed);
}

void Backbone::addBlock(Layer block, int channels) {
    if (isFull()) {
        m_asPretrained = false;
        return;
    }
    m_blocks.push_back(std::move(block));
    m_channels = channels;
}

Backbone::Layer Backbone::unit(const std::string& convolution, const std::string& norm, int in, const Shape& shape,
                               double epsilon) {
    if (isFull())
        return {};
    const auto [rows, columns] = shape.kernel;
    const std::array<std::int64_t, 2> padding{shape.padded ? rows / 2 : 0, shape.padded ? columns / 2 : 0};
    const auto conv = register_module(replaced(convolution, '.', '/'),
                                      Convolution(nn::Conv2dOptions(in, shape.out, {rows, columns})
                                                      .stride(shape.stride)
                                                      .padding(torch::IntArrayRef(padding))
                                                      .bias(false)));
    const auto stats = register_module(replaced(norm, '.', '/'), nn::BatchNorm2d(shape.out));
    m_kernels.emplace(m_blocks.size(), conv->weight);
    m_norms.emplace(m_blocks.size(), stats);
    return [conv, stats, epsilon](const Tensor& x) {
        return torch::batch_norm(conv->forward(x), stats->weight, stats->bias, stats->running_mean,
                                 stats->running_var, stats->is_training() && stats->weight.requires_grad(),
                                 stats->options.momentum().value_or(0), epsilon, true);
    };
}

Tensor Backbone::runFixed(const Tensor& pictures) const {
    Tensor maps = ((pictures - sentTo(m_mean, pictures.device())) / sentTo(m_deviation, pictures.device()))
                      .permute({0, 3, 1, 2});
    for (const Layer& block : std::span(m_blocks).first(m_fixed))
        maps = block(maps);
    return maps;
}

Tensor Backbone::runTuned(Tensor maps) const {
    for (const Layer& block : std::span(m_blocks).subspan(m_fixed))
        maps = block(maps);
    return torch::adaptive_avg_pool2d(maps, {m_options.grid, m_options.grid}).flatten(1);
}

NamedTensors Backbone::pretrainedTensors() const {
    NamedTensors tensors;
    for (const auto& [name, tensor] : stateOf(*this))
        if (!name.ends_with("num_batches_tracked") && (m_asPretrained || !name.starts_with("fc.")))
            tensors[replaced(name, '/', '.')] = tensor;
    return tensors;
}

} // namespace amble
