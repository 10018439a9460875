// The side-view recipe's network: two convolutions over a description of the gait cycle, pooled in horizontal
// strips.

#include "core/base/error.h"
#include "core/learn/networks/network.h"
#include "core/learn/networks/part_head.h"
#include "core/learn/ops/gait_cycle.h"

namespace amble {
namespace {

namespace nn = torch::nn;

struct CycleLayout {
    int width = 0;
    int strips = 0;
    int embedding = 0;
    double dropout = 0;
    bool meanShape = false;
    double power = 1;
};

class CycleNet final : public Network {
public:
    CycleNet(const Task& task, const CycleLayout& layout) : m_layout(layout) {
        if (!task.input.flow || task.input.maskChannel != 2)
            throw Error(Fault::Usage, "The network cycle-net needs the representation body-flow.");
        const int channels = 3 * (layout.meanShape ? cycleTerms : cycleTerms - 1);
        m_layers->push_back(nn::BatchNorm2d(channels));
        addConvolution(m_layers, channels, layout.width, 3, 2);
        addConvolution(m_layers, layout.width, 2 * layout.width, 3);
        register_module("layers", m_layers);
        const int rows = task.input.height / 4;
        m_head = register_module("head",
                                 std::make_shared<PartHead>(layout.strips, 4 * layout.width * rows / layout.strips,
                                                            layout.embedding, task.classes, 8));
    }

    [[nodiscard]] bool isSmall() const override { return true; }

    Tensor prepare(const Tensor& window) override {
        // The mean is mostly the outline of the clothes. The power keeps the feet from drowning out the rest.
        const Tensor terms = describeCycle(window).terms.slice(0, m_layout.meanShape ? 0 : 1);
        return terms.sign() * terms.abs().pow(m_layout.power);
    }

    NetworkOutput forward(const Tensor& batch) override {
        const Tensor maps = m_layers->forward(stepsAsChannels(batch));
        const std::array<std::int64_t, 2> row{1, maps.size(3)};
        const Tensor strips = torch::cat({torch::avg_pool2d(maps, row), torch::max_pool2d(maps, row)}, 1)
                                  .permute({0, 2, 3, 1})
                                  .reshape({batch.size(0), m_layout.strips, -1});
        return m_head->classify(m_head->embed(torch::dropout(strips, m_layout.dropout, is_training())));
    }

private:
    CycleLayout m_layout;
    nn::Sequential m_layers;
    std::shared_ptr<PartHead> m_head;
};

} // namespace

NetworkMaker readCycleNet(Settings& settings) {
    const CycleLayout layout{settings.integer("width", 32, 4, 512),      settings.integer("strips", 8, 1, 16),
                             settings.integer("embedding", 48, 4, 1024), settings.number("dropout", 0.2, 0, 0.9),
                             settings.flag("mean_shape", false),         settings.number("power", 0.6, 0.1, 1)};
    if (16 % layout.strips != 0)
        throw Error(Fault::Usage, "The network cycle-net takes 1, 2, 4, 8 or 16 strips.");
    return [layout](const Task& task) { return std::make_shared<CycleNet>(task, layout); };
}

} // namespace amble
