#pragma once

#include "core/base/text.h"
#include "core/vision/flow/flow.h"

namespace amble {

/// FlowNet2 as a flow method. All instances that live at one time share one copy of the weights.
std::unique_ptr<FlowMethod> makeFlowNet2Flow(const Path& checkpoint);

} // namespace amble
