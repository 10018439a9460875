#include "core/learn/ops/device.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <ATen/Version.h>
#include <ATen/cpu/Utils.h>
#include <torch/cuda.h>
#include <torch/version.h>

namespace amble {
namespace {

bool processorHasBfloat16() {
    if (at::get_cpu_capability() != "AVX512") // which ATEN_CPU_CAPABILITY can lower
        return false;

    const auto features = at::cpu::get_cpu_capabilities();
    return features.contains("avx512_bf16") && features.at("avx512_bf16").toBool();
}

} // namespace

std::vector<std::string> availableDevices() {
    if (torch::cuda::is_available())
        return {"cuda", "cpu"};
    return {"cpu"};
}

std::string chooseDevice(const std::string& wanted) {
    const std::vector<std::string> devices = availableDevices();
    if (wanted == "auto")
        return devices.front();
    if (!std::ranges::contains(devices, wanted))
        throw Error(Fault::Usage, "The device '{}' is not available here. There are: auto, {}.", wanted,
                    join(devices));
    return wanted;
}

bool hasBfloat16(const std::string& device) {
    return device == "cuda" ? at::detail::getCUDAHooks().supportsBFloat16ConvolutionWithCuDNNv8()
                            : processorHasBfloat16();
}

std::string torchVersion() {
    return TORCH_VERSION;
}

void useThreads(bool all) {
    static const int allThreads = at::get_num_threads();
    at::set_num_threads(all ? allThreads : 1);
}

} // namespace amble
