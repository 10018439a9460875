#pragma once

#include <string>
#include <vector>

namespace amble {

/// The devices that LibTorch can use here, best first: "cuda" where it has one, then "cpu".
std::vector<std::string> availableDevices();
/// Resolves "auto", and refuses a device that is not here.
std::string chooseDevice(const std::string& wanted);
/// Whether the device multiplies bfloat16 in hardware.
bool hasBfloat16(const std::string& device);
std::string torchVersion();

/// Lets LibTorch share each operation of this thread among all processors, or keeps it to one.
void useThreads(bool all);

} // namespace amble
