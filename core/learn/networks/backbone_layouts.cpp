// ResNet (He et al., 2016) and Inception-v3 (Szegedy et al., 2016), with the names that timm gives their layers.

#include "core/learn/networks/backbone.h"

#include <format>

namespace amble {
namespace {

using Layer = Backbone::Layer;
using Shape = Backbone::Shape;

/// Layers in a row, each followed by ReLU.
Layer chain(std::vector<Layer> layers) {
    return [layers = std::move(layers)](Tensor x) {
        for (const Layer& layer : layers)
            x = layer(x).relu_();
        return x;
    };
}

/// Layers side by side, with their channels joined.
Layer sideBySide(std::vector<Layer> branches) {
    return [branches = std::move(branches)](const Tensor& x) {
        std::vector<Tensor> outputs(branches.size());
        std::ranges::transform(branches, outputs.begin(), [&](const Layer& branch) { return branch(x); });
        return torch::cat(outputs, 1);
    };
}

Tensor halve(const Tensor& x) {
    return torch::max_pool2d(x, 3, 2);
}

/// Lays out the branches of one Inception block.
class Mixed {
public:
    Mixed(Backbone& backbone, std::string name, int in) : m_backbone(backbone), m_name(std::move(name)), m_in(in) {}

    Layer unit(const std::string& branch, int in, const Shape& shape) {
        const std::string name = m_name + branch;
        return m_backbone.unit(name + ".conv", name + ".bn", in, shape, 1e-3);
    }

    /// Units named `stem`_1, `stem`_2 and so on, or `stem` if there is one.
    Layer branch(const std::string& stem, const std::vector<Shape>& shapes) {
        std::vector<Layer> layers;
        for (std::size_t i = 0; i < shapes.size(); ++i)
            layers.push_back(unit(shapes.size() == 1 ? stem : std::format("{}_{}", stem, i + 1),
                                  i == 0 ? m_in : shapes[i - 1].out, shapes[i]));
        return chain(layers);
    }

    Layer pooled(int out) {
        return chain(
            {[](const Tensor& x) { return torch::avg_pool2d(x, 3, 1, 1); }, unit("branch_pool", m_in, {out})});
    }

    /// A 1×3 and a 3×1 convolution side by side.
    Layer split(const std::string& stem) {
        return sideBySide({unit(stem + "a", 384, {384, {1, 3}}), unit(stem + "b", 384, {384, {3, 1}})});
    }

private:
    Backbone& m_backbone;
    std::string m_name;
    int m_in;
};

Layer residualBlock(Backbone& backbone, const std::string& name, int in, const std::vector<Shape>& shapes,
                    int stride) {
    std::vector<Layer> body;
    for (std::size_t i = 0; i < shapes.size(); ++i)
        body.push_back(backbone.unit(std::format("{}conv{}", name, i + 1), std::format("{}bn{}", name, i + 1),
                                     i == 0 ? in : shapes[i - 1].out, shapes[i]));
    const Layer last = body.back();
    body.pop_back();
    const int out = shapes.back().out;
    const Layer shortcut =
        in == out ? Layer(std::identity())
                  : backbone.unit(name + "downsample.0", name + "downsample.1", in, {out, {1, 1}, stride});
    return
        [first = chain(body), last, shortcut](const Tensor& x) { return last(first(x)).add_(shortcut(x)).relu_(); };
}

} // namespace

void layOutResNet(Backbone& backbone, const std::array<int, 4>& depths, bool bottleneck) {
    backbone.addBlock(chain({backbone.unit("conv1", "bn1", 3, {64, {7, 7}, 2}),
                             [](const Tensor& x) { return torch::max_pool2d(x, 3, 2, 1); }}),
                      64);
    int channels = 64;
    for (int stage = 0; stage < 4; ++stage)
        for (int block = 0; block < depths[stage]; ++block) {
            const int width = 64 << stage;
            const int stride = stage > 0 && block == 0 ? 2 : 1;
            const auto shapes = bottleneck ? std::vector<Shape>{{width}, {width, {3, 3}, stride}, {4 * width}}
                                           : std::vector<Shape>{{width, {3, 3}, stride}, {width, {3, 3}}};
            backbone.addBlock(
                residualBlock(backbone, std::format("layer{}.{}.", stage + 1, block), channels, shapes, stride),
                shapes.back().out);
            channels = shapes.back().out;
        }
}

void layOutInceptionV3(Backbone& backbone) {
    const auto shrinking = [](int out) { return Shape{out, {3, 3}, 2, false}; };
    Mixed stem(backbone, "Conv2d_", 0);
    backbone.addBlock(chain({stem.unit("1a_3x3", 3, shrinking(32)), stem.unit("2a_3x3", 32, {32, {3, 3}, 1, false}),
                             stem.unit("2b_3x3", 32, {64, {3, 3}}), halve, stem.unit("3b_1x1", 64, {80}),
                             stem.unit("4a_3x3", 80, {192, {3, 3}, 1, false}), halve}),
                      192);
    for (const auto& [name, in, pool] :
         {std::tuple("Mixed_5b.", 192, 32), {"Mixed_5c.", 256, 64}, {"Mixed_5d.", 288, 64}}) {
        Mixed block(backbone, name, in);
        backbone.addBlock(
            sideBySide({block.branch("branch1x1", {{64}}), block.branch("branch5x5", {{48}, {64, {5, 5}}}),
                        block.branch("branch3x3dbl", {{64}, {96, {3, 3}}, {96, {3, 3}}}), block.pooled(pool)}),
            224 + pool);
    }
    Mixed first(backbone, "Mixed_6a.", 288);
    backbone.addBlock(sideBySide({first.branch("branch3x3", {shrinking(384)}),
                                  first.branch("branch3x3dbl", {{64}, {96, {3, 3}}, shrinking(96)}), halve}),
                      768);
    for (const auto& [name, width] :
         {std::pair("Mixed_6b.", 128), {"Mixed_6c.", 160}, {"Mixed_6d.", 160}, {"Mixed_6e.", 192}}) {
        Mixed block(backbone, name, 768);
        backbone.addBlock(
            sideBySide({block.branch("branch1x1", {{192}}),
                        block.branch("branch7x7", {{width}, {width, {1, 7}}, {192, {7, 1}}}),
                        block.branch("branch7x7dbl",
                                     {{width}, {width, {7, 1}}, {width, {1, 7}}, {width, {7, 1}}, {192, {1, 7}}}),
                        block.pooled(192)}),
            768);
    }
    Mixed second(backbone, "Mixed_7a.", 768);
    backbone.addBlock(
        sideBySide({second.branch("branch3x3", {{192}, shrinking(320)}),
                    second.branch("branch7x7x3", {{192}, {192, {1, 7}}, {192, {7, 1}}, shrinking(192)}), halve}),
        1280);
    for (const auto& [name, in] : {std::pair("Mixed_7b.", 1280), {"Mixed_7c.", 2048}}) {
        Mixed block(backbone, name, in);
        backbone.addBlock(sideBySide({block.branch("branch1x1", {{320}}),
                                      chain({block.unit("branch3x3_1", in, {384}), block.split("branch3x3_2")}),
                                      chain({block.branch("branch3x3dbl", {{448}, {384, {3, 3}}}),
                                             block.split("branch3x3dbl_3")}),
                                      block.pooled(192)}),
                          2048);
    }
}

} // namespace amble
