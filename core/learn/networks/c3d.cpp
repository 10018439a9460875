// C3D (Tran et al., 2015): eight 3×3×3 convolutions, five poolings and two fully connected layers, with a
// classifier and, if asked for, a Siamese head.

#include "core/learn/data/tensors.h"
#include "core/learn/networks/network.h"
#include "core/learn/networks/siamese_head.h"

namespace amble {
namespace {

namespace nn = torch::nn;

struct C3dLayout {
    int width = 0; ///< Of the first convolution; 64 in the original.
    bool siamese = false;
    /// Pretrained convolutions stay fixed. From scratch they learn, with batch norm, without which they barely do.
    bool pretrained = false;
    /// Batch norm after the fully connected layers too, which lets them learn at a high rate.
    bool denseNorm = false;
    double dropout = 0;
};

class C3d final : public Network {
public:
    C3d(const Task& task, const C3dLayout& layout) : m_layout(layout), m_length(task.windowLength) {
        int channels = layout.pretrained ? 3 : task.input.channels;
        for (const auto& [name, factor, pooled] : {std::tuple("conv1", 1, true),
                                                   {"conv2", 2, true},
                                                   {"conv3a", 4, false},
                                                   {"conv3b", 4, true},
                                                   {"conv4a", 8, false},
                                                   {"conv4b", 8, true},
                                                   {"conv5a", 8, false},
                                                   {"conv5b", 8, true}}) {
            const int out = factor * layout.width;
            Stage& stage = m_stages.emplace_back(
                register_module(name,
                                nn::Conv3d(nn::Conv3dOptions(std::exchange(channels, out), out, 3).padding(1))),
                nullptr, pooled);
            if (!layout.pretrained)
                stage.norm = register_module(std::string(name) + "_norm", nn::BatchNorm3d(out));
        }
        for (const Tensor& parameter : parameters())
            parameter.set_requires_grad(!layout.pretrained);
        const auto shrunk = [](int side) { return side / 16 / 2 + 1; };
        const int features =
            channels * std::max(1, m_length / 16) * shrunk(task.input.height) * shrunk(task.input.width);
        const int hidden = 64 * layout.width;
        m_fc6 = register_module("fc6", nn::Linear(features, hidden));
        m_fc7 = register_module("fc7", nn::Linear(hidden, hidden));
        if (layout.denseNorm) {
            m_norm6 = register_module("norm6", nn::BatchNorm1d(hidden));
            m_norm7 = register_module("norm7", nn::BatchNorm1d(hidden));
        }
        m_classifier = register_module("classifier", nn::Linear(hidden, task.classes));
        if (layout.siamese)
            m_siamese = register_module("siamese", makeSiameseHead(hidden, hidden / 4));
    }

    [[nodiscard]] NamedTensors pretrainedTensors() const override {
        NamedTensors tensors = stateOf(*this);
        std::erase_if(tensors, [](const auto& entry) {
            return !entry.first.starts_with("conv") && !entry.first.starts_with("fc");
        });
        return tensors;
    }

    Tensor prepare(const Tensor& window) override {
        const Tensor steps = looped(window, m_length);
        // Sports-1M weights take colours from 0 to 255, less a mean of about 100.
        return m_layout.pretrained ? convolve((steps.expand({-1, -1, -1, 3}) * 255 - 100).unsqueeze(0))[0] : steps;
    }

    NetworkOutput forward(const Tensor& batch) override {
        const auto dropped = [this](const Tensor& x) { return torch::dropout(x, m_layout.dropout, is_training()); };
        const auto activated = [](const Tensor& x, nn::BatchNorm1d& norm) { return (norm ? norm(x) : x).relu(); };
        const Tensor hidden = activated(m_fc6(m_layout.pretrained ? batch : convolve(batch)), m_norm6);
        const Tensor features = activated(m_fc7(dropped(hidden)), m_norm7);
        // The Siamese head learns from the features without changing them, as it would after them.
        return {(m_siamese ? m_siamese->forward(features.detach()) : features).unsqueeze(1),
                m_classifier(dropped(features)).unsqueeze(2)};
    }

private:
    struct Stage {
        nn::Conv3d convolution;
        nn::BatchNorm3d norm;
        bool pooled;
    };

    Tensor convolve(const Tensor& batch) {
        Tensor x = batch.permute({0, 4, 1, 2, 3}).contiguous(torch::MemoryFormat::ChannelsLast3d);
        for (Stage& stage : m_stages) {
            // Asked to pad exactly two steps itself, LibTorch 2.10's oneDNN gets the weights' gradient wrong in
            // bfloat16.
            x = x.size(2) == 2 ? torch::conv3d(torch::constant_pad_nd(x, {0, 0, 0, 0, 1, 1}),
                                               stage.convolution->weight, stage.convolution->bias, 1, {0, 1, 1})
                               : stage.convolution(x);
            x = (stage.norm ? stage.norm(x) : x).relu();
            const std::int64_t steps = &stage == &m_stages.front() ? 1 : std::min<std::int64_t>(2, x.size(2));
            const std::int64_t pad = &stage == &m_stages.back() ? 1 : 0;
            if (stage.pooled)
                x = torch::max_pool3d(x, {steps, 2, 2}, {steps, 2, 2}, {0, pad, pad});
        }
        return x.flatten(1);
    }

    C3dLayout m_layout;
    int m_length;
    std::vector<Stage> m_stages;
    nn::Linear m_fc6 = nullptr;
    nn::Linear m_fc7 = nullptr;
    nn::BatchNorm1d m_norm6 = nullptr;
    nn::BatchNorm1d m_norm7 = nullptr;
    nn::Linear m_classifier = nullptr;
    nn::Sequential m_siamese = nullptr;
};

} // namespace

NetworkMaker readC3d(Settings& settings) {
    const C3dLayout layout{settings.integer("width", 64, 2, 128), settings.flag("siamese", true),
                           !settings.text("weights").empty(), settings.flag("dense_norm", false),
                           settings.number("dropout", 0.5, 0, 0.9)};
    return [layout](const Task& task) { return std::make_shared<C3d>(task, layout); };
}

} // namespace amble
