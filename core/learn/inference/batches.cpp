#include "core/learn/inference/batches.h"

#include "core/learn/data/tensors.h"

#include <ATen/Parallel.h>

namespace amble {

Batches::Batches(const Model& model, SequenceLoader sequences, std::size_t memoryBytes)
    : m_network(model.network()), m_device(deviceNamed(model.device())),
      m_preparesOnCpu(m_device.is_cpu() || m_network.isSmall()), m_sequences(std::move(sequences)),
      m_room(memoryBytes) {}

void Batches::fetch(std::span<const Window> windows) {
    std::vector<Window> fresh;
    std::vector<std::int64_t> lengths;
    for (const Window& window : windows)
        if (const Key key = keyOf(window); !m_kept.contains(key) && m_fetched.try_emplace(key).second) {
            fresh.push_back(window);
            lengths.push_back(window.steps());
        }
    if (fresh.empty())
        return;

    // Copied, because a sequence keeps its file open and a batch can have thousands.
    const Tensor none = borrowed(m_sequences(fresh.front().sequence).values).narrow(0, 0, 0);
    std::vector<std::int64_t> shape = none.sizes().vec();
    shape[0] = std::reduce(lengths.begin(), lengths.end());
    const Tensor block = torch::empty(shape, none.options().pinned_memory(!m_preparesOnCpu));
    std::vector<Tensor> steps = block.split_with_sizes(lengths);
    at::parallel_for(0, std::ssize(fresh), 1, [&](std::int64_t first, std::int64_t end) {
        for (std::int64_t i = first; i < end; ++i)
            steps[i].copy_(stepsOf(m_sequences(fresh[i].sequence), fresh[i]));
    });
    if (!m_preparesOnCpu)
        steps = sentTo(block, m_device).to(torch::kFloat).split_with_sizes(lengths);
    for (std::size_t i = 0; i < fresh.size(); ++i)
        m_fetched[keyOf(fresh[i])] = steps[i];
}

Tensor Batches::prepared(const Key& key) const {
    if (const auto kept = m_kept.find(key); kept != m_kept.end())
        return kept->second;
    return m_network.prepare(m_fetched.at(key).to(torch::kFloat));
}

Tensor Batches::inputs(std::span<const Window> windows) {
    fetch(windows);
    const torch::NoGradGuard noGrad;

    std::vector<Tensor> parts(windows.size());
    // A small network's first stage is too small to share among threads, so they take a window each.
    at::parallel_for(0, std::ssize(windows), m_network.isSmall() ? 1 : std::ssize(windows),
                     [&](std::int64_t first, std::int64_t end) {
                         for (std::int64_t i = first; i < end; ++i)
                             parts[i] = prepared(keyOf(windows[i]));
                     });
    for (std::size_t i = 0; i < windows.size(); ++i)
        if (const auto fetched = m_fetched.extract(keyOf(windows[i]));
            fetched && windows[i].draw == 0 && parts[i].sizes() != fetched.mapped().sizes() &&
            parts[i].nbytes() <= m_room) {
            m_room -= parts[i].nbytes();
            m_kept[fetched.key()] = parts[i];
        }
    return sentTo(torch::stack(parts), m_device);
}

Tensor Batches::labels(std::span<const Window> windows) const {
    std::vector<std::int64_t> labels(windows.size());
    std::ranges::transform(windows, labels.begin(), &Window::label);
    return sentTo(torch::tensor(labels), m_device);
}

} // namespace amble
