// The seven networks of the Wide ResNet gait paper: three groups of two pre-activation blocks, behind a 2D
// convolution, a 3D convolution whose time axis is then compacted, or both.

#include "core/learn/networks/network.h"
#include "core/learn/ops/winograd.h"

namespace amble {
namespace {

namespace nn = torch::nn;

constexpr double leak = 0.1;

struct WideLayout {
    int widening = 0;
    int firstKernel = 0;
    int channels3d = 0;
    int channels2d = 0;
    bool learnedCompaction = false;
    double dropout = 0;
    double inputScale = 1;
};

/// A CPU draws random numbers one at a time, on one thread. So each map takes a stretch, at a random place, of one
/// short mask.
Tensor dropOut(const Tensor& maps, double share, bool training) {
    if (!training || !maps.is_cpu())
        return torch::dropout(maps, share, training);
    const std::int64_t size = maps[0].numel();
    const Tensor mask = torch::dropout(torch::ones({2 * size}, maps.options()), share, true);
    std::vector<Tensor> stretches;
    for (const Tensor& start : torch::randint(size, {maps.size(0)}, torch::kLong).unbind())
        stretches.push_back(mask.narrow(0, start.item<std::int64_t>(), size));
    return maps * torch::cat(stretches).view({-1, maps.size(2), maps.size(3), maps.size(1)}).permute({0, 3, 1, 2});
}

Tensor activateInPlace(Tensor x) {
    return torch::leaky_relu_(x, leak);
}

class Block : public nn::Module {
public:
    Block(int in, int out, int kernel, std::array<std::int64_t, 2> stride, double dropout)
        : m_norm1(register_module("norm1", nn::BatchNorm2d(in))),
          m_conv1(register_module("conv1", convolution(in, out, kernel, stride))),
          m_norm2(register_module("norm2", nn::BatchNorm2d(out))),
          m_conv2(register_module("conv2", convolution(out, out, 3))), m_dropout(dropout) {
        if (in != out || stride[0] != 1)
            m_shortcut = register_module("shortcut", convolution(in, out, kernel, stride));
    }

    Tensor forward(const Tensor& x) {
        const Tensor prepared = activateInPlace(m_norm1(x));
        const Tensor body = m_conv2(dropOut(activateInPlace(m_norm2(m_conv1(prepared))), m_dropout, is_training()));
        return body + (m_shortcut ? m_shortcut(prepared) : x);
    }

private:
    nn::BatchNorm2d m_norm1;
    Convolution m_conv1;
    nn::BatchNorm2d m_norm2;
    Convolution m_conv2;
    Convolution m_shortcut = nullptr;
    double m_dropout;
};

class WideResNet final : public Network {
public:
    WideResNet(const Task& task, const WideLayout& layout)
        : m_length(task.windowLength), m_centre(task.input.flow ? 0 : 0.5), m_scale(layout.inputScale) {
        int channels = task.input.channels * m_length;
        if (layout.channels3d > 0) {
            channels = layout.channels3d;
            m_conv3d = register_module("conv3d",
                                       nn::Conv3d(nn::Conv3dOptions(task.input.channels, channels, 3).padding(1)));
            m_norm3d = register_module("norm3d", nn::BatchNorm2d(channels));
            if (layout.learnedCompaction) {
                // It starts as the mean. Random weights would tie the features to the phase at which a window
                // starts.
                m_compaction = register_module("compaction", nn::Linear(m_length, 1));
                m_compaction->weight.detach().fill_(1.0 / m_length);
            }
        }
        if (layout.channels2d > 0) {
            m_trunk->push_back(convolution(channels, layout.channels2d, layout.firstKernel));
            channels = layout.channels2d;
        }
        const std::array<std::array<std::int64_t, 2>, 3> strides{{{1, 1}, {2, 2}, {2, 1}}};
        int width = 16 * layout.widening;
        for (const auto& stride : strides) {
            m_trunk->push_back(
                Block(channels, width, stride[0] == 1 ? layout.firstKernel : 3, stride, layout.dropout));
            m_trunk->push_back(Block(width, width, 3, {1, 1}, layout.dropout));
            channels = std::exchange(width, 2 * width);
        }
        m_trunk->push_back(nn::BatchNorm2d(channels));
        register_module("trunk", m_trunk);
        m_head = register_module("head", nn::Linear(channels, task.classes));
    }

    Tensor prepare(const Tensor& window) override { return looped(window, m_length); }

    NetworkOutput forward(const Tensor& batch) override {
        // Centred, the convolutions' padding means no motion, and not the fastest leftward one. Unscaled, a walk's
        // flow is so faint that the first biases and batch norm's epsilon outweigh it.
        const Tensor centred = (batch - m_centre).mul_(m_scale);
        const Tensor features =
            activateInPlace(m_trunk->forward(m_conv3d ? compacted(centred) : stepsAsChannels(centred)))
                .mean({2, 3});
        return {features.unsqueeze(1), m_head(features).unsqueeze(2)};
    }

private:
    /// The 3D convolution, done as a 2D one over each step and its two neighbours, for which libraries have far
    /// faster code; then the weighted sum over time.
    Tensor compacted(const Tensor& batch) {
        const Tensor padded = torch::constant_pad_nd(batch, {0, 0, 0, 0, 0, 0, 1, 1});
        const Tensor triples = torch::cat({padded.narrow(1, 0, m_length), batch, padded.narrow(1, 2, m_length)}, 4);
        const Tensor kernel = m_conv3d->weight.transpose(1, 2).flatten(1, 2);
        const Tensor steps = activateInPlace(m_norm3d(torch::conv2d(triples.flatten(0, 1).permute({0, 3, 1, 2}),
                                                                    kernel, m_conv3d->bias, 1, 1)))
                                 .permute({0, 2, 3, 1})
                                 .reshape({batch.size(0), m_length, -1});
        const Tensor plane = m_compaction ? torch::bmm(m_compaction->weight.expand({batch.size(0), 1, -1}), steps) +
                                                m_compaction->bias.to(steps.scalar_type())
                                          : steps.mean(1);
        return plane.view({batch.size(0), batch.size(2), batch.size(3), -1}).permute({0, 3, 1, 2});
    }

    int m_length;
    double m_centre;
    double m_scale;
    nn::Conv3d m_conv3d = nullptr;
    nn::BatchNorm2d m_norm3d = nullptr;
    nn::Linear m_compaction = nullptr;
    nn::Sequential m_trunk;
    nn::Linear m_head = nullptr;
};

} // namespace

NetworkMaker readWideResNet(Settings& settings) {
    const WideLayout layout{settings.integer("widening", 4, 1, 16),
                            std::stoi(settings.choice("first_kernel", {"3x3", "5x5"})),
                            settings.integer("channels_3d", 0, 0, 256),
                            settings.integer("channels_2d", 32, 0, 256),
                            settings.choice("compaction", {"mean", "learned"}) == "learned",
                            settings.number("dropout", 0.3, 0, 0.9),
                            settings.number("input_scale", 1, 0.001, 1000)};
    return [layout](const Task& task) { return std::make_shared<WideResNet>(task, layout); };
}

} // namespace amble
