#pragma once

#include "core/base/text.h"
#include "core/vision/flow/flow.h"

namespace amble {

/// RAFT (Teed and Deng, 2020) as OpenCV's model zoo exports it: inputs "0" and "1" of 480×360 RGB from 0 to 255.
std::unique_ptr<FlowMethod> makeRaftFlow(const Path& onnx);

} // namespace amble
