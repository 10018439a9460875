#include "core/learn/networks/part_head.h"

namespace amble {
namespace {

Tensor unit(const Tensor& vectors, int dimension) {
    return vectors * (vectors.square().sum(dimension, true) + 1e-12).rsqrt();
}

Tensor partwiseProduct(const Tensor& batch, const Tensor& matrices) {
    return torch::bmm(batch.transpose(0, 1), matrices).transpose(0, 1);
}

} // namespace

PartHead::PartHead(int parts, int features, int embedding, int classes, double scale)
    : m_projection(register_parameter("projection",
                                      torch::randn({parts, features, embedding}) * (0.3 / std::sqrt(features)))),
      m_classes(classes > 0 ? register_parameter("classes", torch::randn({parts, embedding, classes}) * 0.1)
                            : torch::empty({parts, embedding, 0})),
      m_norm(register_module("norm", torch::nn::BatchNorm1d(parts * embedding))), m_scale(scale) {}

Tensor PartHead::embed(const Tensor& features) {
    return partwiseProduct(features, m_projection).to(torch::kFloat);
}

NetworkOutput PartHead::classify(const Tensor& embedding) {
    const Tensor normalised = unit(m_norm(embedding.flatten(1)).view(embedding.sizes()), 2);
    if (m_classes.size(2) == 0)
        return {normalised};
    return {normalised, partwiseProduct(normalised, unitClasses()).transpose(1, 2) * m_scale};
}

void PartHead::adopt(const Safetensors& file, const std::string& prefix, const Tensor& ownParts,
                     const Tensor& storedParts) {
    const auto copy = [&](const Tensor& tensor, const std::string& name) {
        const Tensor own = tensor.view({m_projection.size(0), -1});
        const Tensor stored = borrowed(file.tensors.at(prefix + name)).reshape({-1, own.size(1)});
        own.index_copy_(0, ownParts, stored.index_select(0, storedParts).to(own));
    };
    copy(m_projection, "projection");
    for (const auto& [name, tensor] : stateOf(*m_norm))
        if (tensor.dim() == 1)
            copy(tensor, "norm." + name);
}

void PartHead::whiten(const Tensor& embeddings) {
    constexpr double floor = 0.02; // of the largest variance
    const Tensor gain =
        (m_norm->weight * (m_norm->running_var + m_norm->options.eps()).rsqrt()).view({embeddings.size(1), 1, -1});
    const Tensor parts = embeddings.transpose(0, 1) * gain;
    const Tensor centre = parts.mean(1, true);
    const auto [variances, axes] =
        torch::linalg_eigh(torch::bmm((parts - centre).mT(), parts - centre) / parts.size(1));
    const Tensor map = axes * (variances + floor * variances.amax(1, true)).rsqrt().unsqueeze(1);
    m_projection.copy_(torch::bmm(m_projection * gain, map));
    m_norm->reset_parameters();
    m_norm->running_mean.copy_(torch::bmm(centre, map).flatten());
}

std::string PartHead::addTo(OnnxGraph& graph, const std::string& features) const {
    const OnnxGraph::Attributes byParts{{"perm", OnnxGraph::Integers{1, 0, 2}}};
    std::string value =
        graph.node("MatMul", {graph.node("Transpose", {features}, byParts), graph.constant(m_projection)});
    value = graph.layer(*m_norm, graph.reshape(graph.node("Transpose", {value}, byParts), {0, -1}));
    value = graph.reshape(value, {0, m_projection.size(0), -1});
    return graph.node("Div", {value, graph.node("ReduceL2", {value}, {{"axes", OnnxGraph::Integers{2}}})});
}

void PartHead::train(bool on) {
    m_kept.reset();
    Module::train(on);
}

Tensor PartHead::unitClasses() {
    if (is_training() || torch::GradMode::is_enabled())
        return unit(m_classes, 1);
    const std::scoped_lock lock(m_keeping);
    if (std::exchange(m_keptVersion, m_classes._version()) != m_classes._version() || !m_kept.defined())
        m_kept = unit(m_classes, 1);
    return m_kept;
}

} // namespace amble
