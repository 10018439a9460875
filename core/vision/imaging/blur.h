#pragma once

#include "core/base/box.h"

#include <opencv2/core/mat.hpp>

#include <span>

namespace amble {

/// Makes the people in `boxes` unrecognisable. A box does not say where the head is, and may have missed it, so
/// each is covered whole and with room around it.
void blurPeople(cv::Mat& picture, std::span<const Box> boxes);

} // namespace amble
