#pragma once

#include "core/learn/inference/model.h"
#include "core/learn/networks/network.h"

namespace amble {

/// Turns windows into a network's input on its device.
class Batches {
public:
    /// Prepared windows are kept, up to `memoryBytes` of them.
    Batches(const Model& model, SequenceLoader sequences, std::size_t memoryBytes);

    /// Starts to bring to the device the windows that inputs() will be asked for next. It does not wait for a GPU.
    void fetch(std::span<const Window> windows);
    Tensor inputs(std::span<const Window> windows);
    [[nodiscard]] Tensor labels(std::span<const Window> windows) const;

private:
    using Key = std::tuple<int, int, std::uint64_t>;

    static Key keyOf(const Window& window) { return {window.sequence, window.start, window.draw}; }

    [[nodiscard]] Tensor prepared(const Key& key) const;

    Network& m_network;
    torch::Device m_device;
    bool m_preparesOnCpu;
    SequenceLoader m_sequences;
    std::size_t m_room;
    std::map<Key, Tensor> m_fetched;
    std::map<Key, Tensor> m_kept;
};

} // namespace amble
