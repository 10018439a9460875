// SqueezeNet 1.1 up to its first fire module, then two convolutions and YOLOv2's output layer.

#include "core/base/error.h"
#include "core/learn/data/tensors.h"
#include "core/learn/networks/network.h"
#include "core/learn/ops/yolo.h"

namespace amble {
namespace {

namespace nn = torch::nn;

class YoloSqueezeNet final : public Network {
public:
    YoloSqueezeNet(const Task& task, int width)
        : m_stem(register_module("stem", nn::Conv2d(nn::Conv2dOptions(3, 64, 3).stride(2).padding(1)))),
          m_squeeze(register_module("squeeze", nn::Conv2d(64, 16, 1))),
          m_expand1(register_module("expand1x1", nn::Conv2d(16, 64, 1))),
          m_expand3(register_module("expand3x3", nn::Conv2d(nn::Conv2dOptions(16, 64, 3).padding(1)))),
          m_output(
              register_module("output", nn::Conv2d(width, std::ssize(yolo::anchors) * (5 + task.classes), 1))) {
        if (task.input.channels != 3 || task.windowLength != 1)
            throw Error(Fault::Usage,
                        "The network yolo-squeezenet needs the representation frames, and a windows.length of 1.");
        // So few layers would see only part of a person; dilation widens their view to 79 pixels.
        int channels = 128;
        for (const int dilation : {2, 6})
            m_head->extend(*nn::Sequential(nn::Conv2d(nn::Conv2dOptions(std::exchange(channels, width), width, 3)
                                                          .padding(dilation)
                                                          .dilation(dilation)
                                                          .bias(false)),
                                           nn::BatchNorm2d(width), nn::ReLU()));
        register_module("head", m_head);
        m_output->weight.detach().mul_(0.1);
        m_output->bias.detach()
            .zero_()
            .view({std::ssize(yolo::anchors), -1})
            .select(1, 4)
            .fill_(-4); // nearly every cell is empty
    }

    /// Named as in torchvision's squeezenet1_1.
    [[nodiscard]] NamedTensors pretrainedTensors() const override {
        NamedTensors tensors;
        for (const auto& [name, tensor] : stateOf(*this)) {
            if (name.starts_with("stem"))
                tensors["features.0" + name.substr(4)] = tensor;
            else if (name.starts_with("squeeze") || name.starts_with("expand"))
                tensors["features.3." + name] = tensor;
        }
        return tensors;
    }

    NetworkOutput forward(const Tensor& batch) override {
        const Tensor squeezed =
            m_squeeze(torch::max_pool2d(m_stem((stepsAsChannels(batch) - 0.45) / 0.226).relu(), 3, 2, 1)).relu();
        const Tensor maps =
            m_output(m_head->forward(torch::cat({m_expand1(squeezed), m_expand3(squeezed)}, 1).relu()));
        return {.boxes =
                    maps.permute({0, 2, 3, 1}).unflatten(3, {std::ssize(yolo::anchors), -1}).to(torch::kFloat)};
    }

private:
    nn::Conv2d m_stem;
    nn::Conv2d m_squeeze;
    nn::Conv2d m_expand1;
    nn::Conv2d m_expand3;
    nn::Sequential m_head;
    nn::Conv2d m_output;
};

} // namespace

NetworkMaker readYoloSqueezeNet(Settings& settings) {
    const int width = settings.integer("width", 128, 8, 1024);
    settings.text("weights");
    return [width](const Task& task) { return std::make_shared<YoloSqueezeNet>(task, width); };
}

} // namespace amble
