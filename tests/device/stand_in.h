#pragma once

#include <string>

namespace amble::test {

/// Gives LibTorch a second device, and returns its name. It computes on the CPU, but as a GPU does, it refuses an
/// operation that mixes its tensors with the CPU's. It knows nothing of CUDA's kernels, precision or speed.
std::string addStandInDevice();

/// How often so far the program would have waited for a GPU: to read from it, or to copy unpinned memory to it.
int standInWaits();

} // namespace amble::test
