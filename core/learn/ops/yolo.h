#pragma once

#include "core/base/labelled_box.h"

#include <ATen/core/Tensor.h>

#include <array>

/// YOLOv2's output layer (Redmon and Farhadi, 2017). A raw map is batch × rows × columns × anchors × (x, y, width,
/// height, objectness, classes).
namespace amble::yolo {

/// Widths and heights of standing people, as shares of the picture's.
constexpr std::array<std::array<float, 2>, 4> anchors{
    {{0.06F, 0.22F}, {0.12F, 0.42F}, {0.19F, 0.65F}, {0.28F, 0.88F}}};

/// Squared errors, summed over each picture and averaged over the batch. The anchor whose shape best fits a true
/// box answers for it in the cell of its centre: for the box, weighted by 2 less its area; for objectness, weighted
/// by 5; and for the class. Every other prediction's objectness is pulled to zero, unless it overlaps a true box by
/// 0.6.
at::Tensor loss(const at::Tensor& raw, const std::vector<std::vector<LabelledBox>>& truth);

/// One picture's boxes that score at least `threshold`, best first, with overlaps suppressed.
std::vector<LabelledBox> decode(const at::Tensor& raw, float threshold);

} // namespace amble::yolo
