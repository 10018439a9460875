#pragma once

#include "core/learn/model.h"
#include "core/learn/network.h"

namespace amble {

/// Turns windows into a network's input on its device.
class Batches {
public:
    /// Prepared windows are kept, up to `memoryBytes` of them.
    Batches(const Model& model, ClipLoader clips, std::size_t memoryBytes);

    Tensor inputs(std::span<const Window> windows);
    [[nodiscard]] Tensor labels(std::span<const Window> windows) const;

private:
    Tensor prepared(const Window& window);

    Network& m_network;
    torch::Device m_device;
    ClipLoader m_clips;
    std::size_t m_room;
    std::map<std::pair<int, int>, Tensor> m_kept;
};

} // namespace amble
