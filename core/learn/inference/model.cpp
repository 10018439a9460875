#include "core/learn/inference/model.h"

#include "core/base/parallel.h"
#include "core/learn/data/tensors.h"
#include "core/learn/inference/batches.h"
#include "core/learn/networks/network.h"
#include "core/learn/ops/device.h"
#include "core/learn/ops/precision.h"
#include "core/learn/ops/yolo.h"

namespace amble {

Model::Model(Settings settings, const InputShape& input, const Windowing& windowing, int classes,
             std::uint64_t seed, std::string device, bool mixedPrecision)
    : m_input(input), m_device(std::move(device)), m_bfloat16(mixedPrecision && hasBfloat16(m_device)) {
    torch::manual_seed(seed);
    m_network = readNetwork(settings)({input, windowing.length, classes});
    useThreads(!m_network->isSmall());
    m_network->to(deviceNamed(m_device));
    for (const Tensor& parameter : m_network->parameters())
        if (parameter.dim() == 4)
            parameter.set_data(parameter.detach().contiguous(torch::MemoryFormat::ChannelsLast));
    m_network->eval();
}

void Model::checkSettings(Settings& settings) {
    readNetwork(settings);
}

std::int64_t Model::parameterCount() const {
    std::int64_t count = 0;
    for (const Tensor& parameter : m_network->parameters())
        count += parameter.numel();
    return count;
}

std::string Model::weights() const {
    return encodeTensors(stateOf(*m_network));
}

std::string Model::compactWeights(std::map<std::string, std::string> metadata) const {
    NamedTensors state = stateOf(*m_network);
    for (auto& [name, tensor] : state)
        if (tensor.dim() > 1)
            tensor = tensor.to(torch::kHalf);
    return encodeTensors(state, std::move(metadata));
}

void Model::loadWeights(std::string_view bytes, const std::string& name) {
    restoreTensors(stateOf(*m_network), Safetensors::decode(bytes, name), name);
}

void Model::loadPretrained(std::string_view bytes, const std::string& name) {
    restoreTensors(m_network->pretrainedTensors(), Safetensors::decode(bytes, name), name);
}

bool Model::adopt(std::string_view bytes, const std::string& name) {
    return m_network->adopt(Safetensors::decode(bytes, name));
}

void Model::whiten(const SequenceLoader& sequences, std::span<const Window> windows) {
    constexpr std::size_t atOnce = 128;
    const torch::NoGradGuard noGrad;
    useThreads(true);
    Batches batches(*this, sequences, 0);
    std::vector<Tensor> inputs;
    for (std::size_t first = 0; first < windows.size(); first += atOnce)
        inputs.push_back(batches.inputs(windows.subspan(first, std::min(atOnce, windows.size() - first))));
    m_network->whiten(torch::cat(inputs));
    useThreads(!m_network->isSmall());
}

std::string Model::onnx() const {
    return m_network->onnx();
}

Sequence Model::prepare(const Sequence& sequence, std::span<const Window> windows) const {
    const auto inputs = std::make_shared<Tensor>(
        Batches(*this, [&](int) { return sequence; }, 0).inputs(windows).cpu().contiguous());
    return {{"F32", inputs->sizes().vec(), {static_cast<const char*>(inputs->const_data_ptr()), inputs->nbytes()}},
            inputs};
}

int Model::scoringThreads() const {
    return m_device == "cpu" && m_network->isSmall() ? coreCount() : 1;
}

std::vector<LabelledBox> Model::detect(const Sequence& sequence, int step, float threshold) const {
    const torch::NoGradGuard noGrad;
    Batches batches(*this, [&](int) { return sequence; }, 0);
    return yolo::decode(m_network->forward(batches.inputs(std::array{Window{.start = step, .length = 1}})).boxes[0],
                        threshold);
}

std::vector<WindowOutput> Model::score(const Sequence& sequence, std::span<const Window> windows) const {
    constexpr std::size_t atOnce = 16;
    const torch::NoGradGuard noGrad;
    Batches batches(*this, [&](int) { return sequence; }, 0);
    std::vector<WindowOutput> outputs;
    for (std::size_t first = 0; first < windows.size(); first += atOnce) {
        const Tensor inputs = batches.inputs(windows.subspan(first, std::min(atOnce, windows.size() - first)));
        const MixedPrecision precision(m_device, m_bfloat16);
        const NetworkOutput output = m_network->forward(inputs);
        if (!output.embedding.defined())
            break;
        const Tensor embeddings = output.embedding.cpu();
        const Tensor scores =
            output.logits.defined() ? output.logits.to(torch::kFloat).mean(2).log_softmax(1).cpu() : Tensor();
        for (std::int64_t i = 0; i < embeddings.size(0); ++i)
            outputs.push_back({valuesOf(embeddings[i]),
                               scores.defined() ? valuesOf(scores[i]) : std::vector<float>(),
                               int(embeddings.size(1))});
    }
    return outputs;
}

} // namespace amble
