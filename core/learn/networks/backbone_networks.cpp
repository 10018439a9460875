// Networks on a pretrained backbone: one that is fine-tuned on single frames, and a BiLSTM over its features.

#include "core/base/error.h"
#include "core/learn/networks/backbone.h"
#include "core/learn/networks/network.h"
#include "core/learn/ops/precision.h"

namespace amble {
namespace {

namespace nn = torch::nn;

class OnBackbone : public Network {
public:
    OnBackbone(const Task& task, const BackboneOptions& options)
        : m_backbone(register_module("backbone", std::make_shared<Backbone>(options))) {
        const int leastSide = options.name == "inception-v3" ? 75 : 32;
        if (task.input.channels != 3 || task.input.flow || task.input.height < leastSide)
            throw Error(Fault::Usage, "The backbone {} needs the representation crops, with a side of {} or more.",
                        options.name, leastSide);
    }

    [[nodiscard]] std::map<std::string, Tensor> pretrainedTensors() const override {
        return m_backbone->pretrainedTensors();
    }

protected:
    [[nodiscard]] Backbone& backbone() const { return *m_backbone; }

    /// A window through the fixed blocks. Its maps are laid out as pictures are, so that augmentation applies.
    [[nodiscard]] Tensor fixedMaps(const Tensor& window) const {
        return runMixedOnGpu([&](const Tensor& steps) { return m_backbone->runFixed(steps); }, window)
            .movedim(1, -1);
    }

    /// A batch of those through the rest, to batch × steps × features.
    [[nodiscard]] Tensor featuresOf(const Tensor& batch) const {
        return m_backbone
            ->runTuned(batch.flatten(0, 1).movedim(-1, 1).contiguous(torch::MemoryFormat::ChannelsLast))
            .unflatten(0, {batch.size(0), -1});
    }

private:
    std::shared_ptr<Backbone> m_backbone;
};

/// With `options.logits`, the embedding is the pooled features and then the 1,000 ImageNet outputs, and the
/// classifier stands on those outputs.
class FineTuned final : public OnBackbone {
public:
    FineTuned(const Task& task, const BackboneOptions& options, double dropout)
        : OnBackbone(task, options), m_twoLayers(options.logits), m_dropout(dropout),
          m_head(register_module("head", nn::Linear(m_twoLayers ? 1000 : backbone().features(), task.classes))) {
        if (task.windowLength != 1)
            throw Error(Fault::Usage, "The network fine-tuned sees one frame at a time; set windows.length to 1.");
    }

    Tensor prepare(const Tensor& window) override { return fixedMaps(window); }

    NetworkOutput forward(const Tensor& batch) override {
        const Tensor pooled = featuresOf(batch).squeeze(1);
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
    ConvBiLstm(const Task& task, const BackboneOptions& options, int hidden, bool standardises, double dropout)
        : OnBackbone(task, options), m_tuned(options.tunedBlocks > 0), m_length(task.windowLength),
          m_dropout(dropout),
          m_lstm(register_module(
              "lstm",
              nn::LSTM(nn::LSTMOptions(backbone().features(), hidden).bidirectional(true).batch_first(true)))),
          m_head(register_module("head", nn::Linear(2 * hidden, task.classes))) {
        if (standardises)
            m_norm = register_module("norm", nn::BatchNorm1d(backbone().features()));
    }

    Tensor prepare(const Tensor& window) override {
        const Tensor maps = fixedMaps(window);
        return looped(m_tuned ? maps : featuresOf(maps.unsqueeze(0))[0], m_length);
    }

    NetworkOutput forward(const Tensor& batch) override {
        Tensor features = m_tuned ? featuresOf(batch) : batch;
        if (m_norm)
            features = m_norm(features.flatten(0, 1)).view_as(features);
        const Tensor lastStates = std::get<0>(std::get<1>(m_lstm->forward(features))).transpose(0, 1).flatten(1);
        return {lastStates.unsqueeze(1), m_head(torch::dropout(lastStates, m_dropout, is_training())).unsqueeze(2)};
    }

private:
    bool m_tuned;
    int m_length;
    double m_dropout;
    nn::BatchNorm1d m_norm = nullptr;
    nn::LSTM m_lstm;
    nn::Linear m_head;
};

BackboneOptions readBackbone(Settings& settings, int tunedBlocks) {
    BackboneOptions options{settings.choice("backbone", Backbone::names()),
                            settings.integer("tuned_blocks", tunedBlocks, 0, 100),
                            settings.flag("tune_norms", false), settings.integer("depth", 100, 1, 100),
                            settings.integer("grid", 1, 1, 8)};
    settings.text("weights"); // a file to use in place of the installed one
    return options;
}

} // namespace

NetworkMaker readFineTuned(Settings& settings) {
    BackboneOptions options = readBackbone(settings, 100);
    options.logits = settings.flag("two_layers", false);
    const double dropout = settings.number("dropout", 0, 0, 0.9);
    return [=](const Task& task) { return std::make_shared<FineTuned>(task, options, dropout); };
}

NetworkMaker readConvBiLstm(Settings& settings) {
    const BackboneOptions options = readBackbone(settings, 0);
    const int hidden = settings.integer("hidden", 2000, 4, 8192);
    const bool standardises = settings.flag("standardise", false);
    const double dropout = settings.number("dropout", 0.5, 0, 0.9);
    return [=](const Task& task) {
        return std::make_shared<ConvBiLstm>(task, options, hidden, standardises, dropout);
    };
}

} // namespace amble
