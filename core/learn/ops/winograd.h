#pragma once

#include "core/learn/data/tensors.h"

#include <mutex>

namespace amble {

/// A convolution with the weights and results of LibTorch's. In float32 on a CPU, where it is 3 × 3 with a stride
/// of 1 and has enough channels, it takes a quarter of the multiplications, by Winograd's F(4 × 4, 3 × 3) (Lavin
/// and Gray, 2016).
class FastConv2d : public torch::nn::Conv2dImpl {
public:
    using Conv2dImpl::Conv2dImpl;
    // LibTorch finds forward() by the type of a module, not virtually.
    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method)
    Tensor forward(const Tensor& maps);
    void train(bool on) override;

private:
    Tensor keptKernels();

    std::mutex m_mutex;
    /// The transformed weights, kept while the network does not train, and the version of those they are from.
    Tensor m_kernels;
    std::int64_t m_version = -1;
};

using Convolution = torch::nn::ModuleHolder<FastConv2d>;

/// Padded so that a stride of 1 keeps the size.
Convolution convolution(int in, int out, int kernel, std::array<std::int64_t, 2> stride = {1, 1}, bool bias = true);

} // namespace amble
