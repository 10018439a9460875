// Baselines on one picture of a whole walk: the picture itself, a small CNN over it, and a Siamese one.

#include "core/base/error.h"
#include "core/learn/networks/network.h"
#include "core/learn/networks/siamese_head.h"
#include "core/learn/ops/gait_cycle.h"

#include <numbers>

namespace amble {
namespace {

namespace nn = torch::nn;

struct TemplateLayout {
    bool frequencies = false;
    std::string head;
    int width = 0;
};

class TemplateNetwork final : public Network {
public:
    TemplateNetwork(const Task& task, TemplateLayout layout)
        : m_layout(std::move(layout)), m_mask(task.input.maskChannel) {
        if (m_mask < 0)
            throw Error(Fault::Usage, "The network template needs a representation with silhouettes.");
        if (m_layout.head == "none")
            return;
        const int width = m_layout.width;
        addConvolution(m_layers, m_layout.frequencies ? 3 : 1, width, 5);
        m_layers->push_back(nn::MaxPool2d(2));
        addConvolution(m_layers, width, 2 * width, 5);
        m_layers->push_back(nn::MaxPool2d(2));
        m_layers->push_back(nn::Flatten());
        const int features = 2 * width * (task.input.height / 4) * (task.input.width / 4);
        if (m_layout.head == "siamese") {
            m_layers->extend(*makeSiameseHead(features, 16 * width));
        } else {
            m_layers->extend(
                *nn::Sequential(nn::Linear(features, 16 * width), nn::BatchNorm1d(16 * width), nn::ReLU()));
            m_classifier = register_module("classifier", nn::Linear(16 * width, task.classes));
        }
        register_module("layers", m_layers);
    }

    [[nodiscard]] bool isSmall() const override { return true; }

    /// The gait energy image; for frequency-domain features, also the amplitudes at one and two cycles a stride.
    Tensor prepare(const Tensor& window) override {
        const Tensor masks = window.select(3, m_mask).flatten(1);
        std::vector<Tensor> planes{masks.mean(0)};
        if (m_layout.frequencies) {
            const double strideHertz = stepFrequency(masks) / 2;
            for (const int harmonic : {1, 2}) {
                const Tensor angles = torch::arange(masks.size(0), masks.options()) *
                                      (2 * std::numbers::pi / 25 * strideHertz * harmonic);
                planes.push_back(
                    torch::mm(torch::stack({angles.cos(), angles.sin()}), masks - planes[0]).norm(2, 0) /
                    masks.size(0));
            }
        }
        return torch::stack(planes, 1).view({1, window.size(1), window.size(2), -1});
    }

    NetworkOutput forward(const Tensor& batch) override {
        const Tensor features = m_layers->is_empty() ? batch.flatten(1) : m_layers->forward(stepsAsChannels(batch));
        return {features.unsqueeze(1), m_classifier ? m_classifier(features).unsqueeze(2) : Tensor()};
    }

private:
    TemplateLayout m_layout;
    int m_mask;
    nn::Sequential m_layers;
    nn::Linear m_classifier = nullptr;
};

} // namespace

NetworkMaker readTemplate(Settings& settings) {
    const TemplateLayout layout{settings.choice("picture", {"gei", "fdf"}) == "fdf",
                                settings.choice("head", {"none", "classifier", "siamese"}),
                                settings.integer("width", 16, 2, 256)};
    return [layout](const Task& task) { return std::make_shared<TemplateNetwork>(task, layout); };
}

} // namespace amble
