#pragma once

#include "core/learn/ops/device.h"

#include <ATen/autocast_mode.h>

namespace amble {

/// While it lives, and if `enabled`, this thread's convolutions and matrix products run in bfloat16.
class MixedPrecision {
public:
    MixedPrecision(const std::string& device, bool enabled) : m_type(c10::Device(device).type()) {
        at::autocast::set_autocast_dtype(m_type, at::kBFloat16);
        at::autocast::set_autocast_enabled(m_type, enabled);
    }
    MixedPrecision(const MixedPrecision&) = delete;
    MixedPrecision& operator=(const MixedPrecision&) = delete;
    ~MixedPrecision() {
        at::autocast::set_autocast_enabled(m_type, false);
        at::autocast::clear_cache(); // of cast weights, which the next step changes
    }

private:
    c10::DeviceType m_type;
};

/// What `layers` make of `input`, as floats. For fixed networks: in bfloat16 on a GPU that has it, and else in
/// float32.
template <typename Layers>
at::Tensor runMixedOnGpu(const Layers& layers, const at::Tensor& input) {
    const MixedPrecision precision(input.device().str(), input.is_cuda() && hasBfloat16("cuda"));
    return layers(input).to(at::kFloat);
}

} // namespace amble
