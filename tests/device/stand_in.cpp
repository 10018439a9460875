#include "tests/device/stand_in.h"

#include <ATen/ATen.h>
#include <ATen/EmptyTensor.h>
#include <ATen/detail/PrivateUse1HooksInterface.h>
#include <ATen/native/CPUFallback.h>
#include <c10/core/impl/alloc_cpu.h>
#include <c10/util/ScopeExit.h>
#include <torch/csrc/autograd/function.h>
#include <torch/library.h>

#include <set>
#include <span>

namespace amble::test {
namespace {

using at::Tensor;

constexpr auto type = c10::DeviceType::PrivateUse1;
std::atomic<int> waits = 0;
thread_local int depth = 0; // of operations that are being computed

/// Whether a wait is not just one of this file's copies, or of their gradients.
bool isTheProgramsOwn() {
    return depth == 0 && torch::autograd::get_current_node() == nullptr;
}

/// The CPU's memory under another label.
template <c10::DeviceType label>
struct Memory final : c10::Allocator {
    static void release(void* data) { c10::free_cpu(data); }
    c10::DataPtr allocate(std::size_t size) override {
        void* data = c10::alloc_cpu(size);
        return {data, data, release, c10::Device(label, label == type ? 0 : -1)};
    }
    void copy_data(void* to, const void* from, std::size_t size) const override {
        default_copy_data(to, from, size);
    }
};
Memory<type> deviceMemory;
Memory<c10::kCPU> pinnedMemory;

struct Hooks final : at::PrivateUse1HooksInterface {
    [[nodiscard]] bool isBuilt() const override { return true; }
    [[nodiscard]] bool isAvailable() const override { return true; }
    [[nodiscard]] bool hasPrimaryContext(c10::DeviceIndex /*index*/) const override { return true; }
    [[nodiscard]] c10::Allocator* getPinnedMemoryAllocator() const override { return &pinnedMemory; }
};

/// One device with one stream.
struct Guard final : c10::impl::DeviceGuardImplInterface {
    [[nodiscard]] c10::DeviceType type() const override { return test::type; }
    [[nodiscard]] c10::DeviceIndex deviceCount() const noexcept override { return 1; }
    [[nodiscard]] c10::Device getDevice() const override { return {test::type, 0}; }
    [[nodiscard]] c10::Device exchangeDevice(c10::Device /*device*/) const override { return getDevice(); }
    void setDevice(c10::Device /*device*/) const override {}
    void uncheckedSetDevice(c10::Device /*device*/) const noexcept override {}
    [[nodiscard]] c10::Stream getStream(c10::Device /*device*/) const override {
        return c10::Stream(c10::Stream::DEFAULT, getDevice());
    }
    [[nodiscard]] c10::Stream exchangeStream(c10::Stream stream) const override { return stream; }
};

Tensor empty(at::IntArrayRef size, std::optional<at::ScalarType> values, std::optional<at::Layout> /*layout*/,
             std::optional<at::Device> /*device*/, std::optional<bool> /*pinned*/,
             std::optional<at::MemoryFormat> format) {
    return at::detail::empty_generic(size, &deviceMemory, c10::DispatchKeySet(c10::DispatchKey::PrivateUse1),
                                     c10::dtype_or_default(values), format);
}

Tensor emptyStrided(at::IntArrayRef size, at::IntArrayRef strides, std::optional<at::ScalarType> values,
                    std::optional<at::Layout> /*layout*/, std::optional<at::Device> /*device*/,
                    std::optional<bool> /*pinned*/) {
    return at::detail::empty_strided_generic(size, strides, &deviceMemory,
                                             c10::DispatchKeySet(c10::DispatchKey::PrivateUse1),
                                             c10::dtype_or_default(values));
}

Tensor copyAcross(const Tensor& from, const Tensor& to, bool nonBlocking) {
    const bool pinned = from.storage().allocator() == &pinnedMemory;
    waits += isTheProgramsOwn() && from.device() != to.device() && !(pinned && nonBlocking) ? 1 : 0;
    const auto onCpu = [](const Tensor& tensor) {
        return at::from_blob(tensor.data_ptr(), tensor.sizes(), tensor.strides(), tensor.scalar_type());
    };
    onCpu(to).copy_(onCpu(from));
    return to;
}

Tensor resizeAndCopy(const Tensor& from, const Tensor& to) {
    if (to.sizes() != from.sizes())
        to.resize_(from.sizes());
    return copyAcross(from, to, false);
}

/// Calls `change` with each tensor in the last `count` values of a stack.
void forEachTensor(c10::Stack& stack, std::size_t count, const std::function<Tensor(const Tensor&)>& change) {
    for (c10::IValue& value : std::span(stack).last(count))
        if (value.isTensor() && value.toTensor().defined()) {
            value = change(value.toTensor());
        } else if (value.isTensorList()) {
            std::vector<Tensor> list = value.toTensorVector();
            std::ranges::transform(list, list.begin(), change);
            value = list;
        }
}

void requireOneDevice(const c10::OperatorHandle& operation, c10::Stack& stack) {
    forEachTensor(stack, operation.schema().arguments().size(), [&](const Tensor& tensor) {
        TORCH_CHECK(!tensor.is_cpu() || tensor.dim() == 0, operation.operator_name(), " got a tensor on the CPU.");
        return tensor;
    });
}

void compute(const c10::OperatorHandle& operation, c10::Stack* stack) {
    // These read back a value, or the size of their result.
    static const std::set<std::string> waiting{"aten::_local_scalar_dense", "aten::nonzero", "aten::masked_select",
                                               "aten::equal"};
    requireOneDevice(operation, *stack);
    waits += isTheProgramsOwn() && waiting.contains(operation.schema().name()) ? 1 : 0;
    ++depth;
    const auto leave = c10::make_scope_exit([] { --depth; });
    at::native::cpu_fallback(operation, stack, /*error_on_views=*/true);
}

/// For operations that pick their kernels by device above autograd, where the CPU's must then give the gradients.
void computeWithGradients(const c10::OperatorHandle& operation, c10::Stack* stack) {
    requireOneDevice(operation, *stack);
    ++depth;
    const auto leave = c10::make_scope_exit([] { --depth; });
    forEachTensor(*stack, operation.schema().arguments().size(), [](const Tensor& tensor) { return tensor.cpu(); });
    operation.callBoxed(stack);
    forEachTensor(*stack, operation.schema().returns().size(),
                  [](const Tensor& tensor) { return tensor.to(type); });
}

/// For operations that touch only a tensor's shape or storage, which the CPU's kernels do on any device.
void reshape(const c10::OperatorHandle& operation, c10::Stack* stack) {
    operation.redispatchBoxed(c10::DispatchKeySet(c10::DispatchKey::CPU), stack);
}

torch::Library libraryFor(const char* space, c10::DispatchKey key) {
    return {torch::Library::IMPL, space, key, __FILE__, __LINE__};
}

} // namespace

std::string addStandInDevice() {
    static Hooks hooks;
    static const Guard guard;
    c10::register_privateuse1_backend("standin");
    at::RegisterPrivateUse1HooksInterface(&hooks);
    const c10::impl::DeviceGuardImplRegistrar registrar(type, &guard);
    c10::SetAllocator(type, &deviceMemory);

    using torch::CppFunction;
    static torch::Library own = libraryFor("aten", c10::DispatchKey::PrivateUse1);
    own.impl("empty.memory_format", empty).impl("empty_strided", emptyStrided);
    own.impl("_copy_from", copyAcross).impl("_copy_from_and_resize", resizeAndCopy);
    for (const char* name : {"as_strided", "view", "_reshape_alias", "unfold", "resize_"})
        own.impl(name, CppFunction::makeFromBoxedFunction<reshape>());
    static torch::Library whole = libraryFor("aten", c10::DispatchKey::AutogradPrivateUse1);
    for (const char* name : {"convolution", "lstm.input"})
        whole.impl(name, CppFunction::makeFromBoxedFunction<computeWithGradients>());
    whole.impl("_has_compatible_shallow_copy_type",
               [](const Tensor&, const Tensor&) { return true; }); // for Module::to
    static torch::Library rest = libraryFor("_", c10::DispatchKey::PrivateUse1);
    rest.fallback(CppFunction::makeFromBoxedFunction<compute>());
    return c10::Device(type).str();
}

int standInWaits() {
    return waits;
}

} // namespace amble::test
