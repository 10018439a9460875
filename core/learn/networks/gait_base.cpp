// GaitBase (Fan and others, 2023): a ResNet-9 on each silhouette, the maximum over time, and horizontal strips.

#include "core/learn/networks/network.h"
#include "core/learn/networks/part_head.h"

namespace amble {
namespace {

namespace nn = torch::nn;

constexpr int gaitBaseStrips = 16;

class BasicBlock final : public nn::Module {
public:
    BasicBlock(int in, int out, int stride) {
        addConvolution(m_main, in, out, 3, stride);
        addLinearConvolution(m_main, out, out, 3);
        if (in != out || stride != 1)
            addLinearConvolution(m_shortcut, in, out, 1, stride);
        register_module("main", m_main);
        register_module("shortcut", m_shortcut);
    }

    Tensor forward(const Tensor& maps) {
        return (m_main->forward(maps) + (m_shortcut->is_empty() ? maps : m_shortcut->forward(maps))).relu_();
    }

private:
    nn::Sequential m_main;
    nn::Sequential m_shortcut;
};

class GaitBase final : public Network {
public:
    GaitBase(const Task& task, int width) : m_length(task.windowLength) {
        addConvolution(m_layers, task.input.channels, width, 3);
        int channels = width;
        for (const auto [factor, stride] : {std::array{1, 1}, {2, 2}, {4, 2}, {8, 1}})
            m_layers->push_back(
                std::make_shared<BasicBlock>(std::exchange(channels, factor * width), factor * width, stride));
        register_module("layers", m_layers);
        m_head = register_module(
            "head", std::make_shared<PartHead>(gaitBaseStrips, channels, channels / 2, task.classes, 16));
    }

    /// A window of fixed length is filled up, so that a batch has one shape. A whole walk stays as it is.
    Tensor prepare(const Tensor& window) override {
        return m_length == Windowing::whole ? window : looped(window, m_length);
    }

    NetworkOutput forward(const Tensor& batch) override {
        const Tensor frames = m_layers->forward(stepsAsChannels(batch.flatten(0, 1).unsqueeze(1)));
        const Tensor maps = frames.unflatten(0, {batch.size(0), -1}).amax(1).to(torch::kFloat);
        const Tensor pooled = torch::adaptive_avg_pool2d(maps, {gaitBaseStrips, 1}) +
                              std::get<0>(torch::adaptive_max_pool2d(maps, {gaitBaseStrips, 1}));
        // The triplet loss and matching use the embedding from before batch norm.
        const Tensor embedding = m_head->embed(pooled.squeeze(3).transpose(1, 2));
        return {embedding, m_head->classify(embedding).logits};
    }

private:
    int m_length;
    nn::Sequential m_layers;
    std::shared_ptr<PartHead> m_head;
};

} // namespace

NetworkMaker readGaitBase(Settings& settings) {
    return [width = settings.integer("width", 64, 2, 256)](const Task& task) {
        return std::make_shared<GaitBase>(task, width);
    };
}

} // namespace amble
