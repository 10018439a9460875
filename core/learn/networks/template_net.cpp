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

struct TemplateNetLayout {
    int stem = 0;
    int width = 0;
    int blocks = 0;
    int embedding = 0;
    int members = 1; ///< Of an ensemble. Each has trunks and parts of its own, and the losses treat parts apart.
    bool mirrored = false; ///< The embedding is the mean of the walk's and its mirror image's.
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

std::string addLayers(OnnxGraph& graph, const nn::Module& layers, std::string maps) {
    for (const auto& layer : layers.children())
        maps = layer->as<Residual>()
                   ? graph.node("Relu",
                                {graph.node("Add", {maps, addLayers(graph, *layer->children().front(), maps)})})
                   : graph.layer(*layer, maps);
    return maps;
}

/// From templates to a map with a row for each strip.
nn::Sequential trunk(int channels, const TemplateNetLayout& layout) {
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
    TemplateNet(const Task& task, const TemplateNetLayout& layout)
        : m_input(task.input), m_mirrored(layout.mirrored) {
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
        if (!m_mirrored)
            return templatesOf(window);
        const Tensor mirror = window.flip(2);
        if (m_input.flow)
            mirror.select(3, 0).neg_();
        return torch::cat({templatesOf(window), templatesOf(mirror)});
    }

    NetworkOutput forward(const Tensor& batch) override {
        if (!m_mirrored)
            return embed(batch);
        NetworkOutput output = embed(batch.flatten(0, 1).unsqueeze(1));
        for (Tensor* both : {&output.embedding, &output.logits})
            if (both->defined())
                *both = both->unflatten(0, {-1, 2}).mean(1);
        return output;
    }

    [[nodiscard]] std::string onnx() const override {
        using Integers = OnnxGraph::Integers;
        const std::int64_t copies = m_mirrored ? 2 : 1;
        const std::int64_t channels = silhouetteTemplates + (m_input.flow ? motionTemplates : 0);
        const std::int64_t width = stateOf(*this).at("head.norm.weight").size(0);
        OnnxGraph graph;
        const auto number = [&](std::int64_t value) { return graph.constant(torch::tensor({value})); };
        const std::string planes =
            graph.node("Transpose", {graph.reshape("templates", {-1, rows, columns, channels})},
                       {{"perm", Integers{0, 3, 1, 2}}});
        std::vector<std::string> streams;
        for (const auto& [layers, first, count] : m_streams) {
            const std::string maps = addLayers(
                graph, *layers, graph.node("Slice", {planes, number(first), number(first + count), number(1)}));
            const OnnxGraph::Attributes alongRows{{"axes", Integers{3}}};
            streams.push_back(graph.node(
                "Add", {graph.node("ReduceMax", {maps}, alongRows), graph.node("ReduceMean", {maps}, alongRows)}));
        }
        const std::string features = graph.node("Transpose", {graph.node("Concat", streams, {{"axis", 3}})},
                                                {{"perm", Integers{0, 2, 3, 1}}});
        const std::string parts =
            m_head->addTo(graph, graph.reshape(features, {0, strips * std::ssize(streams), -1}));
        return graph.encode({"templates", {copies, rows, columns, channels}},
                            graph.node("ReduceMean", {graph.reshape(parts, {-1, copies, width})},
                                       {{"axes", Integers{1}}, {"keepdims", 0}}),
                            {"embedding", {width}});
    }

    void whiten(const Tensor& batch) override {
        std::vector<Tensor> embeddings;
        for (const Tensor& some : batch.split(64))
            embeddings.push_back(project(some));
        m_head->whiten(torch::cat(embeddings));
    }

    bool adopt(const Safetensors& file) override {
        const NamedTensors own = stateOf(*this);
        const auto fits = [&](const std::string& name, std::size_t from) {
            return file.tensors.contains(name) &&
                   torch::IntArrayRef(file.tensors.at(name).shape).slice(from) == own.at(name).sizes().slice(from);
        };
        const bool motion = m_input.flow && file.tensors.contains("motion.0.weight");
        NamedTensors trunks = own;
        std::erase_if(trunks, [&](const auto& entry) {
            return !entry.first.starts_with("shape.") && !(motion && entry.first.starts_with("motion."));
        });
        if (!fits("head.projection", 1) ||
            !std::ranges::all_of(trunks, [&](const auto& entry) { return fits(entry.first, 0); }))
            return false;
        const torch::NoGradGuard noGrad;
        restoreTensors(trunks, file, {});
        const Tensor places = torch::arange(strips);
        const std::int64_t storedStreams = file.tensors.at("head.projection").shape[0] / strips;
        for (int stream = 0; stream < (motion ? 2 : 1); ++stream)
            m_head->adopt(file, "head.",
                          (places * std::ssize(m_streams) + stream).to(own.at("head.projection").device()),
                          places * storedStreams + stream);
        return true;
    }

private:
    [[nodiscard]] Tensor templatesOf(const Tensor& window) const {
        const Tensor masks = window.select(3, m_input.maskChannel);
        Tensor shape = poolSilhouettes(m_input.height == rows ? masks : halved(masks)).unsqueeze(0);
        if (!m_input.flow)
            return shape;
        // The mean is mostly the outline of the clothes. The power keeps the feet from drowning out the rest.
        const Tensor terms = describeCycle(window).terms.slice(0, 1).permute({1, 2, 0, 3}).flatten(2).unsqueeze(0);
        return torch::cat({shape, terms.sign() * terms.abs().pow(0.6)}, 3);
    }

    Tensor project(const Tensor& batch) {
        std::vector<Tensor> features;
        for (auto& [layers, first, count] : m_streams)
            features.push_back(poolStrips(layers->forward(stepsAsChannels(batch.narrow(4, first, count)))));
        // Interleaved, so that the parts still go from the head down.
        return m_head->embed(torch::stack(features, 2).flatten(1, 2));
    }

    NetworkOutput embed(const Tensor& batch) {
        const Tensor embedding = project(batch);
        NetworkOutput output = m_head->classify(embedding);
        // The triplet loss works best on the embedding from before batch norm, and matching on that from after.
        if (is_training() && output.logits.defined())
            output.embedding = embedding;
        return output;
    }

    /// A trunk, and the templates that it reads.
    struct Stream {
        nn::Sequential layers;
        int first = 0;
        int count = 0;
    };

    InputShape m_input;
    bool m_mirrored;
    std::vector<Stream> m_streams;
    std::shared_ptr<PartHead> m_head;
};

} // namespace

NetworkMaker readTemplateNet(Settings& settings) {
    const TemplateNetLayout layout{
        settings.integer("stem", 32, 0, 512),  settings.integer("width", 64, 4, 512),
        settings.integer("blocks", 1, 0, 32),  settings.integer("embedding", 96, 4, 1024),
        settings.integer("members", 1, 1, 16), settings.flag("mirrored", false)};
    return [layout](const Task& task) { return std::make_shared<TemplateNet>(task, layout); };
}

} // namespace amble
