#pragma once

#include "core/vision/flow/flow.h"
#include "core/vision/regions/representation.h"

namespace amble {

/// Body flow that depends on the camera and the detector as little as it can. The silhouette is aligned as gait
/// research does it. Flow is relative to the torso, so it is the same for a moving camera and on a treadmill, and
/// is scaled to one strength. Every second step is computed, since masks are costly.
std::unique_ptr<Representation> makeAlignedFlow(std::unique_ptr<FlowMethod> flow,
                                                std::unique_ptr<Segmenter> segmenter);

} // namespace amble
