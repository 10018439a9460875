#include "core/learn/network.h"

namespace amble {

NetworkMaker readNetwork(Settings& settings) {
    struct Kind {
        std::string name;
        NetworkMaker (*read)(Settings&);
    };
    static const std::vector<Kind> kinds{
        {"cycle-net", readCycleNet},
        {"wide-resnet", readWideResNet},
        {"template", readTemplate},
        {"c3d", readC3d},
        {"yolo-squeezenet", readYoloSqueezeNet},
        {"conv-bilstm", readConvBiLstm},
        {"fine-tuned", readFineTuned},
        {"gait-base", readGaitBase},
    };
    return settings.pick("kind", kinds).read(settings);
}

Tensor looped(const Tensor& window, std::int64_t length) {
    if (window.size(0) == length)
        return window;
    return window.index_select(
        0, torch::arange(length, window.options().dtype(torch::kLong)).remainder(window.size(0)));
}

Tensor stepsAsChannels(const Tensor& batch) {
    return batch.permute({0, 2, 3, 1, 4})
        .flatten(3)
        .permute({0, 3, 1, 2})
        .contiguous(torch::MemoryFormat::ChannelsLast);
}

void addConvolution(torch::nn::Sequential& layers, int in, int out, int kernel, int stride) {
    namespace nn = torch::nn;
    layers->push_back(
        nn::Conv2d(nn::Conv2dOptions(in, out, kernel).stride(stride).padding(kernel / 2).bias(false)));
    layers->push_back(nn::BatchNorm2d(out));
    layers->push_back(nn::ReLU(nn::ReLUOptions(true)));
}

} // namespace amble
