// The default network. Fixed templates pool a window over time, so that the convolutions run once for the window
// and not for each frame. Horizontal strips of their maps are embedded apart.
#include "core/base/error.h"
#include "core/learn/networks/network.h"
#include "core/learn/networks/part_head.h"
#include "core/learn/ops/gait_cycle.h"
#include "core/learn/ops/silhouette_templates.h"

namespace amble {

namespace {

namespace nn = torch::nn;

constexpr int strips = 16;
constexpr int rows = 32;
constexpr int columns = 22;
constexpr int motionTemplates = 3 * (cycleTerms - 1);

struct Layout {
    int stem = 0;
    int width = 0;
    int blocks = 0;
    int embedding = 0;
    int members = 1; ///< Of an ensemble. Each has trunks and parts of its own, and the losses treat parts apart.
};

class Residual final : public nn::Module {
public:
    explicit Residual(int width) {
        addLinearConvolution(m_layers, width, width, 3);
        register_module("layers", m_layers);
    }

    Tensor forward(const Tensor& maps) { return (maps + m_layers->forward(maps)).relu_(); }

private:
    nn::Sequential m_layers;
};

/// From templates to a map with a row for each strip.
nn::Sequential trunk(int channels, const Layout& layout) {
    nn::Sequential layers;
    layers->push_back(nn::BatchNorm2d(channels));
    if (layout.stem > 0)
        addConvolution(layers, std::exchange(channels, layout.stem), layout.stem, 3);
    addConvolution(layers, channels, layout.width, 3, 2);
    for (int i = 0; i < layout.blocks; ++i)
        layers->push_back(std::make_shared<Residual>(layout.width));
    addConvolution(layers, layout.width, 4 * layout.width, 1);
    return layers;
}

/// Each row's maximum plus its mean, as batch × strips × channels. These two operations keep the gradient's
/// channels last.
Tensor poolStrips(const Tensor& maps) {
    const Tensor most = torch::max_pool2d(maps, {1, maps.size(3)}).permute({0, 2, 3, 1}).squeeze(2);
    return most.to(torch::kFloat) + maps.permute({0, 2, 3, 1}).sum(2).to(torch::kFloat) / maps.size(3);
}

class TemplateNet final : public Network {
public:
    TemplateNet(const Task& task, const Layout& layout) : m_input(task.input) {
        const int scale = m_input.height / rows;
        if (m_input.maskChannel < 0 || (scale != 1 && scale != 2) || m_input.height != scale * rows ||
            m_input.width != scale * columns)
            throw Error(Fault::Usage,
                        "The network template-net needs body-flow, or silhouettes of 64 × 44 or 32 × 22.");
        for (int member = 1; member <= layout.members; ++member) {
            const auto add = [&](std::string name, int first, int count) {
                name += member > 1 ? std::to_string(member) : "";
                m_streams.push_back({register_module(name, trunk(count, layout)), first, count});
            };
            add("shape", 0, silhouetteTemplates);
            if (m_input.flow)
                add("motion", silhouetteTemplates, motionTemplates);
        }
        const int parts = strips * int(m_streams.size());
        m_head = register_module(
            "head", std::make_shared<PartHead>(parts, 4 * layout.width, layout.embedding, task.classes, 16));
    }

    [[nodiscard]] bool isSmall() const override { return true; }

    Tensor prepare(const Tensor& window) override {
        const Tensor masks = window.select(3, m_input.maskChannel);
        Tensor shape = poolSilhouettes(m_input.height == rows ? masks : halved(masks)).unsqueeze(0);
        if (!m_input.flow)
            return shape;
        // The mean is mostly the outline of the clothes. The power keeps the feet from drowning out the rest.
        const Tensor terms = describeCycle(window).terms.slice(0, 1).permute({1, 2, 0, 3}).flatten(2).unsqueeze(0);
        return torch::cat({shape, terms.sign() * terms.abs().pow(0.6)}, 3);
    }

    NetworkOutput forward(const Tensor& batch) override {
        std::vector<Tensor> features;
        for (auto& [layers, first, count] : m_streams)
            features.push_back(poolStrips(layers->forward(stepsAsChannels(batch.narrow(4, first, count)))));
        // Interleaved, so that the parts still go from the head down.
        const Tensor embedding = m_head->embed(torch::stack(features, 2).flatten(1, 2));
        NetworkOutput output = m_head->classify(embedding);
        // The triplet loss works best on the embedding from before batch norm, and matching on that from after.
        if (is_training())
            output.embedding = embedding;
        return output;
    }

private:
    /// A trunk, and the templates that it reads.
    struct Stream {
        nn::Sequential layers;
        int first = 0;
        int count = 0;
    };

    InputShape m_input;
    std::vector<Stream> m_streams;
    std::shared_ptr<PartHead> m_head;
};

} // namespace

NetworkMaker readTemplateNet(Settings& settings) {
    const Layout layout{settings.integer("stem", 32, 0, 512), settings.integer("width", 64, 4, 512),
                        settings.integer("blocks", 1, 0, 32), settings.integer("embedding", 96, 4, 1024),
                        settings.integer("members", 1, 1, 16)};
    return [layout](const Task& task) { return std::make_shared<TemplateNet>(task, layout); };
}

} // namespace amble
