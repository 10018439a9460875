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
      m_classes(register_parameter("classes", torch::randn({parts, embedding, classes}) * 0.1)),
      m_norm(register_module("norm", torch::nn::BatchNorm1d(parts * embedding))), m_scale(scale) {}

Tensor PartHead::embed(const Tensor& features) {
    return partwiseProduct(features, m_projection).to(torch::kFloat);
}

NetworkOutput PartHead::classify(const Tensor& embedding) {
    const Tensor normalised = unit(m_norm(embedding.flatten(1)).view(embedding.sizes()), 2);
    return {normalised, partwiseProduct(normalised, unitClasses()).transpose(1, 2) * m_scale};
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
