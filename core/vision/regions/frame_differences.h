#pragma once

#include "core/vision/regions/representation.h"

namespace amble {

/// The grey difference from each frame to the next, around the person, walking to the right. It is the same in a
/// trimmed, cropped, scaled or mirrored copy of a video, and holds nothing of a still background. A second channel
/// has the grey picture.
std::unique_ptr<Representation> makeFrameDifferences();

/// The part of the frame that such a picture shows.
Box viewOfDifferences(const Box& box);

} // namespace amble
