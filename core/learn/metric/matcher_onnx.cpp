#include "core/learn/metric/matcher_onnx.h"

#include "core/learn/metric/matcher_input.h"
#include "core/learn/ops/gait_cycle.h"
#include "core/learn/ops/onnx_graph.h"

namespace amble {
namespace {

using Integers = OnnxGraph::Integers;

constexpr int rows = 32;
constexpr int columns = 22;
constexpr int planeCount = 3 * cycleTerms;

/// What a cue of matcher.cpp selects from the planes, and how many rows that has.
std::pair<std::string, int> select(OnnxGraph& graph, const std::string& cue, const std::string& planes) {
    const auto take = [&](const Tensor& which) {
        return graph.node("Gather", {planes, graph.constant(which)}, {{"axis", 1}});
    };
    const auto pool = [&](const char* type, const std::string& maps, const Integers& size) {
        return graph.node(type, {maps}, {{"kernel_shape", size}, {"strides", size}});
    };
    if (cue == "outline")
        return {take(torch::arange(2, 3)), rows};
    if (cue == "sway")
        return {take(torch::arange(5, 15, 3)), rows};
    const std::string moving = take(torch::arange(3, planeCount));
    if (cue == "motion")
        return {pool("AveragePool", moving, {2, 2}), rows / 2};
    const std::string rectified =
        graph.node("Relu", {graph.node("Concat", {moving, graph.node("Neg", {moving})}, {{"axis", 1}})});
    const Integers half{2, columns / 2};
    const std::string most =
        graph.node("Mul", {pool("MaxPool", rectified, half), graph.constant(torch::tensor({0.5F}))});
    return {graph.node("Concat", {pool("AveragePool", rectified, half), most}, {{"axis", 3}}), rows / 2};
}

std::string unit(OnnxGraph& graph, const std::string& values, int axis) {
    const std::string length = graph.node("ReduceL2", {values}, {{"axes", Integers{axis}}});
    return graph.node("Div", {values, graph.node("Max", {length, graph.constant(torch::tensor({1e-12F}))})});
}

} // namespace

std::string OnnxMatcher::addTo(std::string_view model) const {
    const Safetensors file = Safetensors::decode(m_bytes, "matcher");
    OnnxGraph graph(model);
    const std::string power =
        graph.node("Pow", {graph.node("Abs", {"cycles"}), graph.constant(torch::tensor({0.6F}))});
    const std::string planes =
        graph.reshape(graph.node("Transpose", {graph.node("Mul", {graph.node("Sign", {"cycles"}), power})},
                                 {{"perm", Integers{0, 1, 4, 2, 3}}}),
                      {-1, planeCount, rows, columns});
    std::vector<std::string> mapped;
    std::int64_t width = 0;
    for (const std::string cue : {"motion", "pooled", "outline", "sway"}) {
        if (!file.tensors.contains(cue + ".map"))
            continue;
        const Tensor map = borrowed(file.tensors.at(cue + ".map")).to(torch::kFloat);
        const auto [maps, height] = select(graph, cue, planes);
        const int pitch = height / (Matcher::parts + 1);
        const Tensor rowsOfStrips = torch::arange(height).unfold(0, 2L * pitch, pitch);
        const std::string strips =
            graph.node("Transpose", {graph.node("Gather", {maps, graph.constant(rowsOfStrips)}, {{"axis", 2}})},
                       {{"perm", Integers{2, 0, 1, 4, 3}}});
        const std::string centred = graph.node("Sub", {graph.reshape(strips, {Matcher::parts, -1, map.size(1)}),
                                                       graph.constant(borrowed(file.tensors.at(cue + ".centre")))});
        mapped.push_back(unit(graph, graph.node("MatMul", {centred, graph.constant(map)}), 2));
        width += Matcher::parts * map.size(2);
    }
    const std::string joined =
        graph.node("Transpose", {graph.node("Concat", mapped, {{"axis", 2}})}, {{"perm", Integers{1, 0, 2}}});
    return graph.encode({"cycles", {cycleTerms, rows, columns, 3}},
                        unit(graph, graph.reshape(joined, {-1, width}), 1), {"matcher", {width}});
}

Sequence OnnxMatcher::prepare(const Sequence& sequence, std::span<const Window> windows) const {
    const auto scaling = Safetensors::decode(m_bytes, "matcher").tensors.at("stride_scaling").copy<float>().front();
    std::vector<Tensor> cycles;
    for (const Window& window : windows)
        cycles.push_back(describeForMatcher(sequence, window, scaling));
    const auto all = std::make_shared<Tensor>(torch::stack(cycles).contiguous());
    return {{"F32", all->sizes().vec(), {static_cast<const char*>(all->const_data_ptr()), all->nbytes()}}, all};
}

} // namespace amble
