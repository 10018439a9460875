#pragma once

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

} // namespace amble
