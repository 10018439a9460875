#pragma once

#include "core/vision/flow/flow.h"
#include "core/vision/regions/even_steps.h"

namespace amble {

/// Flow regions that are alike for any body size, walking direction and frame rate: 25 steps a second of 44×64, in
/// which the body has one height and walks to the right. The channels are flow, in body heights a second, and a
/// soft silhouette. `margin` is the room above and below the box, as a share of its height. With `clean`, the
/// camera's own motion is taken out of the flow, and the steps go through cleanSteps().
std::unique_ptr<Representation> makeBodyFlow(std::unique_ptr<FlowMethod> flow, std::unique_ptr<Segmenter> segmenter,
                                             float margin, bool clean);

} // namespace amble
