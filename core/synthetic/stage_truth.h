#pragma once

#include "core/media/video.h"
#include "core/synthetic/stage.h"
#include "core/vision/flow/flow.h"

namespace amble {

/// A stage's frames as a video, with no encoding between.
std::unique_ptr<Video> videoOf(const Stage& stage);

/// A pass's true boxes, over the frames in which the whole walker is in the picture.
Track trueTrack(const Stage& stage, int pass);

/// Mean endpoint errors against the true flow over the walker's pixels, in pixels a frame.
struct FlowErrors {
    double regions = 0;    ///< Of flow computed in the walker's region only.
    double wholeFrame = 0; ///< Of DIS at OpenCV's medium preset on the whole frame, sampled on the same grid.
};
FlowErrors measureFlow(const Stage& stage, FlowMethod& method);

} // namespace amble
