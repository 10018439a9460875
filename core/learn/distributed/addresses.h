#pragma once

// On Windows these give nothing, which leaves the choice to PyTorch.

#include <cstdint>
#include <optional>
#include <string>

namespace amble {

/// A socket that listens at 127.0.0.1 only.
std::optional<int> listenOnLoopback(std::uint16_t port);

/// The address, in digits, that this machine has on its route to `host`. Nothing is sent to `host`.
std::optional<std::string> addressTowards(const std::string& host);

} // namespace amble
