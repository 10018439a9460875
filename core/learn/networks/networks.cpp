#include "core/base/declared.h"
#include "core/learn/networks/network.h"
#include "core/learn/ops/winograd.h"

namespace amble {

NetworkMaker readNetwork(Settings& settings) {
    using Read = NetworkMaker(Settings&);
    struct Kind {
        std::string name;
        Read* read;
    };
    static const std::vector<Kind> kinds{
        {"template-net", AMBLE_DECLARED(Read, readTemplateNet)},
        {"cycle-net", AMBLE_DECLARED(Read, readCycleNet)},
        {"wide-resnet", AMBLE_DECLARED(Read, readWideResNet)},
        {"template", AMBLE_DECLARED(Read, readTemplate)},
        {"c3d", AMBLE_DECLARED(Read, readC3d)},
        {"yolo-squeezenet", AMBLE_DECLARED(Read, readYoloSqueezeNet)},
        {"conv-bilstm", AMBLE_DECLARED(Read, readConvBiLstm)},
        {"fine-tuned", AMBLE_DECLARED(Read, readFineTuned)},
        {"gait-base", AMBLE_DECLARED(Read, readGaitBase)},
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

void addLinearConvolution(torch::nn::Sequential& layers, int in, int out, int kernel, int stride) {
    layers->push_back(convolution(in, out, kernel, {stride, stride}, false));
    layers->push_back(torch::nn::BatchNorm2d(out));
}

void addConvolution(torch::nn::Sequential& layers, int in, int out, int kernel, int stride) {
    addLinearConvolution(layers, in, out, kernel, stride);
    layers->push_back(torch::nn::ReLU(torch::nn::ReLUOptions(true)));
}

} // namespace amble
