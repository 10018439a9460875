#include "core/learn/networks/flownet2.h"

#include "core/base/hash.h"
#include "core/learn/data/legacy_checkpoint.h"
#include "core/learn/data/tensors.h"
#include "core/learn/ops/flow_layers.h"
#include "core/learn/ops/precision.h"

#include <format>

namespace amble {
namespace {

constexpr double flowUnit = 20;

using Layer = std::function<Tensor(const Tensor&)>;

Tensor activate(const Tensor& x) {
    return torch::leaky_relu(x, 0.1);
}

/// Makes the layers of one of the five networks, and enters their tensors under the checkpoint's names.
class Builder {
public:
    Builder(NamedTensors& tensors, std::string prefix, const torch::Device& device)
        : m_tensors(tensors), m_prefix(std::move(prefix)), m_device(device) {}

    Layer plain(const std::string& name, int in, int out, int kernel = 3, int stride = 1) {
        return [=, weight = tensor(name + ".weight", {out, in, kernel, kernel}),
                bias = tensor(name + ".bias", {out})](const Tensor& x) {
            return torch::conv2d(x, weight, bias, stride, kernel / 2);
        };
    }

    Layer conv(const std::string& name, int in, int out, int kernel = 3, int stride = 1) {
        return
            [layer = plain(name + ".0", in, out, kernel, stride)](const Tensor& x) { return activate(layer(x)); };
    }

    /// conv<level>, which halves the size, then conv<level>_1.
    Layer pair(int level, int in, int middle, int out, int kernel = 3) {
        return [first = conv(std::format("conv{}", level), in, middle, kernel, 2),
                second = conv(std::format("conv{}_1", level), middle, out)](const Tensor& x) {
            return second(first(x));
        };
    }

    Layer doubling(const std::string& name, int in, int out, bool biased) {
        return [weight = tensor(name + ".weight", {in, out, 4, 4}),
                bias = biased ? tensor(name + ".bias", {out}) : Tensor()](const Tensor& x) {
            return torch::conv_transpose2d(x, weight, bias, 2, 1);
        };
    }

    struct Step {
        int skip = 0; ///< Channels of the encoder's map at this level.
        int upsampled = 0;
    };

    /// Refines flow from `level` down. It takes the encoder's maps, finest first.
    std::function<Tensor(std::vector<Tensor>)> decoder(int level, int channels, const std::vector<Step>& steps,
                                                       bool smoothed, bool biased) {
        const Layer coarsest = plain(std::format("predict_flow{}", level), channels, 2);
        std::vector<std::array<Layer, 4>> stages;
        for (const auto& [skip, upsampled] : steps) {
            --level;
            const int joined = skip + upsampled + 2;
            stages.push_back(
                {doubling(std::format("deconv{}.0", level), std::exchange(channels, joined), upsampled, true),
                 doubling(std::format("upsampled_flow{}_to_{}", level + 1, level), 2, 2, biased),
                 smoothed ? plain(std::format("inter_conv{}.0", level), joined, upsampled) : Layer(std::identity()),
                 plain(std::format("predict_flow{}", level), smoothed ? upsampled : joined, 2)});
        }
        return [=](std::vector<Tensor> maps) {
            Tensor features = maps.back();
            Tensor flow = coarsest(features);
            for (const auto& [upFeatures, upFlow, smooth, predict] : stages) {
                maps.pop_back();
                features = torch::cat({maps.back(), activate(upFeatures(features)), upFlow(flow)}, 1);
                flow = predict(smooth(features));
            }
            return flow;
        };
    }

    /// All that C, S and SD have after their maps at a quarter and an eighth of the size.
    std::function<Tensor(const Tensor&, const Tensor&)> hourglass(bool smoothed, bool biased) {
        return [four = pair(4, 256, 512, 512), five = pair(5, 512, 512, 512), six = pair(6, 512, 1024, 1024),
                decode = decoder(6, 1024, {{512, 512}, {512, 256}, {256, 128}, {128, 64}}, smoothed, biased)](
                   const Tensor& second, const Tensor& third) {
            const Tensor fourth = four(third);
            const Tensor fifth = five(fourth);
            return decode({second, third, fourth, fifth, six(fifth)});
        };
    }

private:
    Tensor tensor(const std::string& name, torch::IntArrayRef shape) {
        return m_tensors[m_prefix + name] = torch::empty(shape, m_device);
    }

    NamedTensors& m_tensors;
    std::string m_prefix;
    torch::Device m_device;
};

Layer flowNetC(Builder net) {
    return [one = net.conv("conv1", 3, 64, 7, 2), two = net.conv("conv2", 64, 128, 5, 2),
            three = net.conv("conv3", 128, 256, 5, 2), redirect = net.conv("conv_redir", 256, 32, 1),
            mix = net.conv("conv3_1", 473, 256), rest = net.hourglass(false, true)](const Tensor& both) {
        const Tensor second = two(one(torch::cat(both.chunk(2, 1))));
        const auto third = three(second).chunk(2);
        return rest(second.chunk(2)[0],
                    mix(torch::cat({redirect(third[0]), activate(correlate(third[0], third[1], 20, 2))}, 1)));
    };
}

Layer flowNetS(Builder net) {
    return [one = net.conv("conv1", 12, 64, 7, 2), two = net.conv("conv2", 64, 128, 5, 2),
            three = net.pair(3, 128, 256, 256, 5), rest = net.hourglass(false, false)](const Tensor& x) {
        const Tensor second = two(one(x));
        return rest(second, three(second));
    };
}

Layer flowNetSd(Builder net) {
    return [zero = net.conv("conv0", 6, 64), one = net.pair(1, 64, 64, 128), two = net.pair(2, 128, 128, 128),
            three = net.pair(3, 128, 256, 256), rest = net.hourglass(true, true)](const Tensor& x) {
        const Tensor second = two(one(zero(x)));
        return rest(second, three(second));
    };
}

Layer fusionNet(Builder net) {
    return [zero = net.conv("conv0", 11, 64), one = net.pair(1, 64, 64, 128), two = net.pair(2, 128, 128, 128),
            decode = net.decoder(2, 128, {{128, 32}, {64, 16}}, true, true)](const Tensor& x) {
        const Tensor full = zero(x);
        const Tensor half = one(full);
        return decode({full, half, two(half)});
    };
}

} // namespace

class FlowNet2::Layers {
public:
    explicit Layers(const torch::Device& device)
        : m_c(flowNetC({tensors, "flownetc.", device})), m_s1(flowNetS({tensors, "flownets_1.", device})),
          m_s2(flowNetS({tensors, "flownets_2.", device})), m_sd(flowNetSd({tensors, "flownets_d.", device})),
          m_fusion(fusionNet({tensors, "flownetfusion.", device})) {}

    /// Takes 2 × 3 × rows × columns, from 0 to 255.
    [[nodiscard]] Tensor run(const Tensor& pictures) const {
        const Tensor both = ((pictures - pictures.mean({0, 2, 3}, true)) / 255).flatten(0, 1).unsqueeze(0);
        const auto images = both.chunk(2, 1);
        const std::array size{both.size(2), both.size(3)};
        const auto length = [](const Tensor& x) { return x.norm(2, 1, true); };
        const auto error = [&](const Tensor& flow) { return length(images[0] - warp(images[1], flow)); };
        const auto refine = [&](const Layer& net, const Tensor& coarse) {
            const Tensor flow = torch::upsample_bilinear2d(coarse * flowUnit, size, false);
            return runMixedOnGpu(net, torch::cat({both, warp(images[1], flow), flow / flowUnit, error(flow)}, 1));
        };
        const Tensor large =
            torch::upsample_nearest2d(refine(m_s2, refine(m_s1, runMixedOnGpu(m_c, both))) * flowUnit, size);
        const Tensor small = torch::upsample_nearest2d(runMixedOnGpu(m_sd, both) / flowUnit, size);
        return runMixedOnGpu(
            m_fusion,
            torch::cat({images[0], small, large, length(small), length(large), error(small), error(large)}, 1));
    }

    NamedTensors tensors;

private:
    Layer m_c;
    Layer m_s1;
    Layer m_s2;
    Layer m_sd;
    Layer m_fusion;
};

FlowNet2::FlowNet2(const std::string& device)
    : m_layers(std::make_shared<Layers>(deviceNamed(device))), m_device(device) {}

void FlowNet2::load(std::string_view bytes, const std::string& name) {
    restoreTensors(m_layers->tensors, readLegacyCheckpoint(bytes, name), name);
}

std::int64_t FlowNet2::parameterCount() const {
    std::int64_t count = 0;
    for (const auto& [name, tensor] : m_layers->tensors)
        count += tensor.numel();
    return count;
}

std::vector<float> FlowNet2::between(std::span<const std::uint8_t> first, std::span<const std::uint8_t> second,
                                     int rows, int columns) const {
    const auto picture = [&](std::span<const std::uint8_t> pixels) {
        return borrowed({"U8", {rows, columns, 3}, bytesOf(pixels)});
    };
    const Tensor pictures = torch::stack({picture(first), picture(second)})
                                .to(deviceNamed(m_device), torch::kFloat)
                                .permute({0, 3, 1, 2});
    return valuesOf(m_layers->run(pictures)[0].permute({1, 2, 0}));
}

} // namespace amble
