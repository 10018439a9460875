#pragma once

#include "core/learn/data/examples.h"

#include <torch/nn.h>

namespace amble {

using torch::Tensor;
using NamedTensors = std::map<std::string, Tensor>;

/// A tensor on the view's own memory, which must outlive it and must not be written to.
Tensor borrowed(const TensorView& view);
std::vector<float> valuesOf(const Tensor& tensor);
/// The device of this name. "cuda" is the process's own GPU, which also becomes the calling thread's current one.
torch::Device deviceNamed(const std::string& name);
/// On `device`, without waiting for the work that a GPU already has.
Tensor sentTo(const Tensor& tensor, torch::Device device);
/// From steps × height × width × channels.
Sequence sequenceOf(const Tensor& values);
/// A window's steps, perhaps on the sequence's own memory.
Tensor stepsOf(const Sequence& sequence, const Window& window);

/// A module's parameters and buffers themselves, not copies.
NamedTensors stateOf(const torch::nn::Module& module);

std::string encodeTensors(const NamedTensors& tensors, std::map<std::string, std::string> metadata = {});
/// Copies the file's tensors into those of the same names. One that is absent or of another shape is an error that
/// calls the file `name`; the file may hold more.
void restoreTensors(const NamedTensors& tensors, const Safetensors& file, const std::string& name);

} // namespace amble
