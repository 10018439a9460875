#pragma once

#include "core/media/video.h"

namespace amble {

/// Steady boxes around the silhouettes, from the first frame that has one to the last. Empty if none has.
Track trackSilhouettes(Video& video);

} // namespace amble
