#pragma once

// Only core/learn and its tests include this: LibTorch is slow to compile.

#include "core/learn/data/examples.h"
#include "core/learn/data/tensors.h"

#include <torch/nn.h>

namespace amble {

struct NetworkOutput {
    Tensor embedding; ///< batch × parts × features
    Tensor logits;    ///< batch × classes × parts; undefined for a network that only embeds
    Tensor boxes;     ///< In place of both, a detector's raw map: see yolo.h
};

/// What a network is built for.
struct Task {
    InputShape input;
    int windowLength = 0;
    int classes = 0;
};

class Network : public torch::nn::Module {
public:
    /// The fixed first stage. It takes one window, steps × height × width × channels, and gives a tensor whose
    /// shape is the same for every window. Training keeps the results, so costly work that learns nothing belongs
    /// here.
    virtual Tensor prepare(const Tensor& window) { return window; }
    /// Takes a stack of prepared windows.
    virtual NetworkOutput forward(const Tensor& batch) = 0;
    /// The tensors that a file of pretrained weights fills, by their names there.
    [[nodiscard]] virtual std::map<std::string, Tensor> pretrainedTensors() const { return {}; }
    /// Takes what fits from the weights of a network of its own family, and says whether anything did.
    virtual bool adopt(const Safetensors& /*file*/) { return false; }

    /// Whitens the embeddings of these prepared windows, where the network can.
    virtual void whiten(const Tensor& /*batch*/) {}

    /// The network after prepare(), as an ONNX file. It is empty for a network that cannot be written so.
    [[nodiscard]] virtual std::string onnx() const { return {}; }

    /// Threads meet after every operation. In a small network they gain little, and stall each other badly as soon
    /// as another program wants a processor. Its prepare() stays on the CPU, since a GPU would only wait for
    /// each of those operations.
    [[nodiscard]] virtual bool isSmall() const { return false; }
};

using NetworkMaker = std::function<std::shared_ptr<Network>(const Task&)>;

/// Reads a recipe's [network] table.
NetworkMaker readNetwork(Settings& settings);

/// Repeats a short window from its start until it has `length` steps.
Tensor looped(const Tensor& window, std::int64_t length);
/// batch × steps × height × width × channels as batch × (steps · channels) × height × width, channels last.
Tensor stepsAsChannels(const Tensor& batch);
/// A convolution that keeps the size but for its stride, and batch norm.
void addLinearConvolution(torch::nn::Sequential& layers, int in, int out, int kernel, int stride = 1);
/// The same, and ReLU.
void addConvolution(torch::nn::Sequential& layers, int in, int out, int kernel, int stride = 1);

} // namespace amble
