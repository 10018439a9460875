#pragma once

#include "core/learn/data/examples.h"

#include <span>

namespace amble {

class Network;

struct WindowOutput {
    std::vector<float> embedding;
    /// The log of each class's probability; empty for a network that only embeds.
    std::vector<float> scores;
    /// How many strips of the body, from the head down, the embedding is made of.
    int parts = 1;
};

/// A network on a device, behind an interface that is free of LibTorch.
class Model {
public:
    /// `settings` is a recipe's [network] table. With `mixedPrecision`, it runs in bfloat16 where the device has
    /// it.
    Model(Settings settings, const InputShape& input, const Windowing& windowing, int classes, std::uint64_t seed,
          std::string device, bool mixedPrecision = false);

    /// Reads and completes a [network] table without building the network.
    static void checkSettings(Settings& settings);

    [[nodiscard]] std::int64_t parameterCount() const;
    /// As safetensors.
    [[nodiscard]] std::string weights() const;
    /// The same in half floats, with this text beside them.
    [[nodiscard]] std::string compactWeights(std::map<std::string, std::string> metadata) const;
    void loadWeights(std::string_view bytes, const std::string& name);

    /// Starts from the weights of another network of its family. Returns false, changing nothing, if they do not
    /// fit.
    bool adopt(std::string_view bytes, const std::string& name);
    void loadPretrained(std::string_view bytes, const std::string& name);

    /// Changes the last layer so that these windows' embeddings vary about equally in every direction.
    void whiten(const SequenceLoader& sequences, std::span<const Window> windows);

    /// See Network::onnx().
    [[nodiscard]] std::string onnx() const;
    /// What the network's fixed first stage makes of one walk's windows, as floats: the input of onnx().
    [[nodiscard]] Sequence prepare(const Sequence& sequence, std::span<const Window> windows) const;

    /// Runs one walk's windows. Nothing but that walk affects the results.
    [[nodiscard]] std::vector<WindowOutput> score(const Sequence& sequence, std::span<const Window> windows) const;

    /// How many threads may call score() at once: one for each processor where the network is too small to share
    /// its own work out.
    [[nodiscard]] int scoringThreads() const;

    /// For a detector: the boxes in one step of a sequence.
    [[nodiscard]] std::vector<LabelledBox> detect(const Sequence& sequence, int step, float threshold) const;

    [[nodiscard]] Network& network() const { return *m_network; }
    [[nodiscard]] const std::string& device() const { return m_device; }
    [[nodiscard]] bool usesBfloat16() const { return m_bfloat16; }
    [[nodiscard]] const InputShape& input() const { return m_input; }

private:
    std::shared_ptr<Network> m_network;
    InputShape m_input;
    std::string m_device;
    bool m_bfloat16;
};

} // namespace amble
