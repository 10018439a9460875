#include "core/learn/data/tensors.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/parallel.h"

#include <format>

#include "core/base/random.h"
#include <ATen/DeviceAccelerator.h>
#include <torch/cuda.h>

namespace amble {
namespace {

const std::map<std::string, torch::ScalarType> types{
    {"F64", torch::kDouble}, {"F32", torch::kFloat}, {"F16", torch::kHalf},  {"BF16", torch::kBFloat16},
    {"I64", torch::kLong},   {"I32", torch::kInt},   {"I16", torch::kShort}, {"I8", torch::kChar},
    {"U8", torch::kByte},    {"BOOL", torch::kBool}};

} // namespace

Tensor borrowed(const TensorView& view) {
    return torch::from_blob(const_cast<char*>(view.bytes.data()), view.shape, types.at(view.type));
}

std::vector<float> valuesOf(const Tensor& tensor) {
    const Tensor plain = tensor.to(torch::kCPU, torch::kFloat).contiguous();
    return {plain.const_data_ptr<float>(), plain.const_data_ptr<float>() + plain.numel()};
}

torch::Device deviceNamed(const std::string& name) {
    if (name != "cuda")
        return {name};
    const auto index = c10::DeviceIndex(localRank() % int(torch::cuda::device_count()));
    at::accelerator::setDeviceIndex(index);
    return {torch::kCUDA, index};
}

Tensor sentTo(const Tensor& tensor, torch::Device device) {
    return tensor.is_cpu() && !device.is_cpu() ? tensor.pin_memory().to(device, /*non_blocking=*/true) : tensor;
}

Sequence sequenceOf(const Tensor& values) {
    const auto halves = std::make_shared<Tensor>(values.to(torch::kHalf).contiguous());
    return {{"F16", halves->sizes().vec(), {static_cast<const char*>(halves->const_data_ptr()), halves->nbytes()}},
            halves};
}

Tensor stepsOf(const Sequence& sequence, const Window& window) {
    if (window.sampled > 0) {
        // Without replacement, for as long as there are steps left.
        std::vector<std::int64_t> places(std::max(window.length, window.sampled));
        Random random(window.draw);
        for (int i = 0; i < std::ssize(places); ++i)
            places[i] = i < window.length ? i : random.below(window.length);
        random.shuffle(places);
        places.resize(window.sampled);
        return stepsOf(sequence, {.start = window.start, .length = window.length})
            .index_select(0, torch::tensor(places));
    }
    const Tensor pictures = borrowed(sequence.values);
    if (std::ssize(sequence.order) <= pictures.size(0))
        return pictures.narrow(0, window.start, window.length);
    const Tensor order = borrowed({"I64", {std::ssize(sequence.order)}, bytesOf(sequence.order)});
    return pictures.index_select(0, order.narrow(0, window.start, window.length));
}

NamedTensors stateOf(const torch::nn::Module& module) {
    NamedTensors state;
    for (const auto& items : {module.named_parameters(), module.named_buffers()})
        for (const auto& item : items)
            state[item.key()] = item.value();
    return state;
}

std::string encodeTensors(const NamedTensors& tensors, std::map<std::string, std::string> metadata) {
    Safetensors file{.metadata = std::move(metadata)};
    std::vector<Tensor> alive;
    for (const auto& [name, tensor] : tensors) {
        const Tensor& plain = alive.emplace_back(tensor.detach().cpu().contiguous());
        const auto type =
            std::ranges::find(types, plain.scalar_type(), [](const auto& entry) { return entry.second; });
        file.tensors[name] = {
            type->first, plain.sizes().vec(), {static_cast<const char*>(plain.const_data_ptr()), plain.nbytes()}};
    }
    return file.encode();
}

void restoreTensors(const NamedTensors& tensors, const Safetensors& file, const std::string& name) {
    const torch::NoGradGuard noGrad;
    for (const auto& [key, tensor] : tensors) {
        const auto stored = file.tensors.find(key);
        if (stored == file.tensors.end())
            throw Error(Fault::BadInput, "{} does not fit the network: it has no tensor {}.", name, key);
        if (stored->second.shape != tensor.sizes())
            throw Error(Fault::BadInput, "{} does not fit the network: {} has the shape {}, not {}.", name, key,
                        c10::str(torch::IntArrayRef(stored->second.shape)), c10::str(tensor.sizes()));
        tensor.copy_(borrowed(stored->second));
    }
}

} // namespace amble
