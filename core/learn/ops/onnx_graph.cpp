// Field numbers are those of onnx.proto.
#include "core/learn/ops/onnx_graph.h"

#include <torch/nn.h>

#include <format>

namespace amble {

namespace {

constexpr int floatType = 1;
constexpr int longType = 7;

std::string varint(std::uint64_t value) {
    std::string bytes;
    for (; value >= 128; value >>= 7U)
        bytes += char(value | 128U);
    return bytes + char(value);
}

std::string field(std::uint64_t number, std::int64_t value) {
    return varint(8 * number) + varint(value);
}

std::string field(std::uint64_t number, const std::string& bytes) {
    return varint(8 * number + 2) + varint(bytes.size()) + bytes;
}

std::string nodeOf(const std::string& type, const std::vector<std::string>& inputs, const std::string& output,
                   const OnnxGraph::Attributes& attributes) {
    std::string node;
    for (const std::string& input : inputs)
        node += field(1, input);
    node += field(2, output) + field(4, type);
    for (const auto& [name, value] : attributes) {
        std::string attribute = field(1, name);
        if (const auto* many = std::get_if<OnnxGraph::Integers>(&value)) {
            for (const std::int64_t each : *many)
                attribute += field(8, each);
            attribute += field(20, 7);
        } else {
            attribute += field(3, std::get<std::int64_t>(value)) + field(20, 2);
        }
        node += field(5, attribute);
    }
    return field(1, node);
}

std::string valueInfoOf(const OnnxGraph::Port& port) {
    std::string shape = field(1, field(2, "batch"));
    for (const std::int64_t side : port.sides)
        shape += field(1, field(1, side));
    return field(1, port.name) + field(2, field(1, field(1, floatType) + field(2, shape)));
}

/// A model's fields but its graph, which comes after them.
std::string preamble() {
    return field(1, 8) + field(2, "Amble") + field(8, field(2, 17));
}

} // namespace

OnnxGraph::OnnxGraph(std::string_view model) : m_names(model.size()) { // more than it can have used
    model.remove_prefix(preamble().size() + 1);
    while (std::uint8_t(model.front()) >= 128) // the graph's length
        model.remove_prefix(1);
    m_nodes = model.substr(1);
}

std::string OnnxGraph::constant(const Tensor& values) {
    const Tensor plain = values.detach().cpu().contiguous();
    const std::string name = std::format("constant{}", m_names++);
    std::string tensor;
    for (const std::int64_t side : plain.sizes())
        tensor += field(1, side);
    m_constants +=
        field(5, tensor + field(2, plain.is_floating_point() ? floatType : longType) + field(8, name) +
                     field(9, std::string(static_cast<const char*>(plain.const_data_ptr()), plain.nbytes())));
    return name;
}

std::string OnnxGraph::node(const std::string& type, const std::vector<std::string>& inputs,
                            const Attributes& attributes) {
    const std::string name = std::format("{}{}", type, m_names++);
    m_nodes += nodeOf(type, inputs, name, attributes);
    return name;
}

std::string OnnxGraph::reshape(const std::string& input, const Integers& shape) {
    return node("Reshape", {input, constant(torch::tensor(shape))});
}

std::string OnnxGraph::layer(const torch::nn::Module& module, const std::string& input) {
    const NamedTensors state = stateOf(module);
    if (const auto* convolution = module.as<torch::nn::Conv2d>()) {
        const std::int64_t pad = convolution->weight.size(3) / 2;
        const auto stride = convolution->options.stride();
        return node("Conv", {input, constant(convolution->weight)},
                    {{"kernel_shape", Integers(2, convolution->weight.size(3))},
                     {"pads", Integers(4, pad)},
                     {"strides", Integers(stride->begin(), stride->end())}});
    }
    if (state.contains("running_var")) // ONNX's default epsilon is LibTorch's
        return node("BatchNormalization", {input, constant(state.at("weight")), constant(state.at("bias")),
                                           constant(state.at("running_mean")), constant(state.at("running_var"))});
    TORCH_CHECK(module.as<torch::nn::ReLU>(), module.name(), " cannot be written as ONNX");
    return node("Relu", {input});
}

std::string OnnxGraph::encode(const Port& input, const std::string& result, const Port& output) const {
    const std::string graph = m_nodes + nodeOf("Identity", {result}, output.name, {}) + field(2, "amble") +
                              m_constants + field(11, valueInfoOf(input)) + field(12, valueInfoOf(output));
    return preamble() + field(7, graph);
}

} // namespace amble
