#pragma once

#include <ATen/core/Tensor.h>

namespace amble {

/// For each displacement within `reach` pixels, in steps of `stride` and with dy outermost, the mean over channels
/// of `first` times the displaced `second`. Beyond its edge `second` is zero.
at::Tensor correlate(const at::Tensor& first, const at::Tensor& second, int reach, int stride);

/// Samples `image` at each pixel plus its flow, bilinearly, with the edges clamped.
at::Tensor warp(const at::Tensor& image, const at::Tensor& flow);

} // namespace amble
