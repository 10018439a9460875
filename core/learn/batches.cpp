#include "core/learn/batches.h"

#include "core/learn/tensors.h"

namespace amble {

Batches::Batches(const Model& model, ClipLoader clips, std::size_t memoryBytes)
    : m_network(model.network()), m_device(model.device()), m_clips(std::move(clips)), m_room(memoryBytes) {}

Tensor Batches::prepared(const Window& window) {
    const std::pair key(window.clip, window.start);
    if (const auto kept = m_kept.find(key); kept != m_kept.end())
        return kept->second;
    const torch::NoGradGuard noGrad;
    const Clip clip = m_clips(window.clip);
    const Tensor steps =
        borrowed(clip.values).narrow(0, window.start, window.length).to(m_device).to(torch::kFloat);
    Tensor result = m_network.prepare(steps);
    if (!result.is_same(steps) && result.nbytes() <= m_room) {
        m_room -= result.nbytes();
        m_kept[key] = result;
    }
    return result;
}

Tensor Batches::inputs(std::span<const Window> windows) {
    std::vector<Tensor> parts(windows.size());
    std::ranges::transform(windows, parts.begin(), [&](const Window& window) { return prepared(window); });
    return torch::stack(parts);
}

Tensor Batches::labels(std::span<const Window> windows) const {
    std::vector<std::int64_t> labels(windows.size());
    std::ranges::transform(windows, labels.begin(), &Window::label);
    return torch::tensor(labels).to(m_device);
}

} // namespace amble
