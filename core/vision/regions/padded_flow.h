#pragma once

#include "core/vision/flow/flow.h"
#include "core/vision/regions/representation.h"

namespace amble {

/// The flow regions of the Wide ResNet paper. With frames at 480 rows, the flow inside the box is centred on a
/// still canvas of 304×480, which is scaled to 38×60. Steps of -32 to 32 pixels map to [0, 1]. `trim` frames go
/// from each end, and so do frames with a step over 100 pixels.
///
/// With a segmenter, flow outside the silhouette is zero, as FlowNet2 finds it and classic methods do not. Where
/// the box never moves, as in aligned silhouettes, flow is then taken against the foot on the ground.
std::unique_ptr<Representation> makePaddedFlow(std::unique_ptr<FlowMethod> flow, int trim,
                                               std::unique_ptr<Segmenter> segmenter = {});

} // namespace amble
