// Networks on a pretrained backbone: one that is fine-tuned on single frames, and a BiLSTM over its fixed features.

#include "core/base/error.h"
#include "core/learn/networks/backbone.h"
#include "core/learn/networks/network.h"
#include "core/learn/ops/precision.h"

namespace amble {
namespace {

namespace nn = torch::nn;

class OnBackbone : public Network {
public:
    OnBackbone(const Task& task, const std::string& name, int tunedBlocks, bool tunesNorms = false)
        : m_backbone(register_module("backbone", std::make_shared<Backbone>(name, tunedBlocks, tunesNorms))) {
        const int leastSide = name == "inception-v3" ? 75 : 32;
        if (task.input.channels != 3 || task.input.flow || task.input.height < leastSide)
            throw Error(Fault::Usage, "The backbone {} needs the representation crops, with a side of {} or more.",
                        name, leastSide);
    }

    [[nodiscard]] std::map<std::string, Tensor> pretrainedTensors() const override {
        return m_backbone->pretrainedTensors();
    }

protected:
    [[nodiscard]] Backbone& backbone() const { return *m_backbone; }

private:
    std::shared_ptr<Backbone> m_backbone;
};

/// With `twoLayers`, the embedding is the pooled features and then the 1,000 ImageNet outputs, and the classifier
/// stands on those outputs.
class FineTuned final : public OnBackbone {
public:
    FineTuned(const Task& task, const std::string& name, int tunedBlocks, bool tunesNorms, bool twoLayers,
              double dropout)
        : OnBackbone(task, name, tunedBlocks, tunesNorms), m_twoLayers(twoLayers), m_dropout(dropout),
          m_head(register_module("head", nn::Linear(twoLayers ? 1000 : backbone().features(), task.classes))) {
        if (task.windowLength != 1)
            throw Error(Fault::Usage, "The network fine-tuned sees one frame at a time; set windows.length to 1.");
    }

    Tensor prepare(const Tensor& window) override {
        return runMixedOnGpu([&](const Tensor& steps) { return backbone().runFixed(steps); }, window)[0];
    }

    NetworkOutput forward(const Tensor& batch) override {
        const Tensor pooled = backbone().runTuned(batch.contiguous(torch::MemoryFormat::ChannelsLast));
        const Tensor top = m_twoLayers ? backbone().classify(pooled) : pooled;
        // ImageNet logits share a large offset, which says nothing and slows learning.
        const Tensor centred = m_twoLayers ? top - top.mean(1, true) : top;
        return {(m_twoLayers ? torch::cat({pooled, top}, 1) : pooled).unsqueeze(1),
                m_head(torch::dropout(centred, m_dropout, is_training())).unsqueeze(2)};
    }

private:
    bool m_twoLayers;
    double m_dropout;
    nn::Linear m_head;
};

class ConvBiLstm final : public OnBackbone {
public:
    ConvBiLstm(const Task& task, const std::string& name, int hidden, double dropout)
        : OnBackbone(task, name, 0), m_length(task.windowLength), m_dropout(dropout),
          m_lstm(register_module(
              "lstm",
              nn::LSTM(nn::LSTMOptions(backbone().features(), hidden).bidirectional(true).batch_first(true)))),
          m_head(register_module("head", nn::Linear(2 * hidden, task.classes))) {}

    Tensor prepare(const Tensor& window) override {
        return looped(
            runMixedOnGpu([&](const Tensor& steps) { return backbone().runTuned(backbone().runFixed(steps)); },
                          window),
            m_length);
    }

    NetworkOutput forward(const Tensor& batch) override {
        const Tensor lastStates = std::get<0>(std::get<1>(m_lstm->forward(batch))).transpose(0, 1).flatten(1);
        return {lastStates.unsqueeze(1), m_head(torch::dropout(lastStates, m_dropout, is_training())).unsqueeze(2)};
    }

private:
    int m_length;
    double m_dropout;
    nn::LSTM m_lstm;
    nn::Linear m_head;
};

std::string readBackbone(Settings& settings) {
    std::string name = settings.choice("backbone", Backbone::names());
    settings.text("weights"); // a file to use in place of the installed one
    return name;
}

} // namespace

NetworkMaker readFineTuned(Settings& settings) {
    const std::string name = readBackbone(settings);
    const int tunedBlocks = settings.integer("tuned_blocks", 100, 0, 100);
    const bool tunesNorms = settings.flag("tune_norms", false);
    const bool twoLayers = settings.flag("two_layers", false);
    const double dropout = settings.number("dropout", 0, 0, 0.9);
    return [=](const Task& task) {
        return std::make_shared<FineTuned>(task, name, tunedBlocks, tunesNorms, twoLayers, dropout);
    };
}

NetworkMaker readConvBiLstm(Settings& settings) {
    const std::string name = readBackbone(settings);
    const int hidden = settings.integer("hidden", 2000, 4, 8192);
    const double dropout = settings.number("dropout", 0.5, 0, 0.9);
    return [=](const Task& task) { return std::make_shared<ConvBiLstm>(task, name, hidden, dropout); };
}

} // namespace amble
