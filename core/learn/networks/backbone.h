#pragma once

#include "core/learn/data/tensors.h"

namespace amble {

struct BackboneOptions {
    std::string name;
    /// Only the last so many blocks learn. Without `tunesNorms`, their batch norm stays as it was pretrained.
    int tunedBlocks = 0;
    bool tunesNorms = false;
    /// The network ends after so many blocks, of which the stem is the first.
    int depth = 100;
    /// The last block's maps are averaged in grid × grid cells.
    int grid = 1;
    /// Whether classify() is needed.
    bool logits = false;
};

/// An ImageNet classifier with timm's layout and names.
class Backbone : public torch::nn::Module {
public:
    using Layer = std::function<Tensor(const Tensor&)>;

    static const std::vector<std::string>& names();
    explicit Backbone(BackboneOptions options);

    /// Takes batch × height × width × RGB, from 0 to 1, through the blocks that do not learn.
    [[nodiscard]] Tensor runFixed(const Tensor& pictures) const;
    /// Takes that through the rest, to the pooled features.
    [[nodiscard]] Tensor runTuned(Tensor maps) const;
    /// Takes those to the 1,000 ImageNet logits or, from other features than ImageNet's, through a new layer.
    Tensor classify(const Tensor& features) { return m_fc(features); }
    [[nodiscard]] int features() const { return m_channels * m_options.grid * m_options.grid; }
    /// Its tensors, named as in timm's files.
    [[nodiscard]] NamedTensors pretrainedTensors() const;

    /// For the functions that lay out an architecture.
    struct Shape {
        int out = 0;
        std::array<std::int64_t, 2> kernel{1, 1};
        int stride = 1;
        bool padded = true;
    };
    /// A convolution with batch norm, which belongs to the next block to be added.
    Layer unit(const std::string& convolution, const std::string& norm, int in, const Shape& shape,
               double epsilon = 1e-5);
    void addBlock(Layer block, int channels);

private:
    [[nodiscard]] bool isFull() const { return std::ssize(m_blocks) == m_options.depth; }

    BackboneOptions m_options;
    std::vector<Layer> m_blocks;
    std::multimap<std::size_t, Tensor> m_kernels; ///< By block.
    std::multimap<std::size_t, torch::nn::BatchNorm2d> m_norms;
    std::size_t m_fixed = 0;
    int m_channels = 0;
    bool m_asPretrained = true; ///< Whether the features are those that the pretrained logits stand on.
    Tensor m_mean;
    Tensor m_deviation;
    torch::nn::Linear m_fc = nullptr;
};

/// Each adds its blocks.
void layOutResNet(Backbone& backbone, const std::array<int, 4>& depths, bool bottleneck);
void layOutInceptionV3(Backbone& backbone);

} // namespace amble
