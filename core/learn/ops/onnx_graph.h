#pragma once

#include "core/learn/data/tensors.h"

namespace amble {

/// Writes a network as an ONNX model of opset 17. Values are known by name.
class OnnxGraph {
public:
    using Integers = std::vector<std::int64_t>;
    using Attributes = std::map<std::string, std::variant<std::int64_t, Integers>>;

    OnnxGraph() = default;
    /// Adds to a model that encode() gave, which keeps its inputs and outputs.
    explicit OnnxGraph(std::string_view model);

    /// Takes floats or 64-bit integers.
    std::string constant(const Tensor& values);
    /// Returns the name of the node's output.
    std::string node(const std::string& type, const std::vector<std::string>& inputs,
                     const Attributes& attributes = {});
    /// A 0 keeps that side as it is, and -1 takes the rest.
    std::string reshape(const std::string& input, const Integers& shape);
    /// A convolution, batch norm or ReLU of LibTorch, as it works outside training.
    std::string layer(const torch::nn::Module& module, const std::string& input);

    /// A value that goes in or out. Its first side, which is not given, is the batch.
    struct Port {
        std::string name;
        Integers sides;
    };
    /// The file's bytes. The value `result` becomes the output.
    [[nodiscard]] std::string encode(const Port& input, const std::string& result, const Port& output) const;

private:
    std::string m_nodes;
    std::string m_constants;
    std::size_t m_names = 0;
};

} // namespace amble
