#pragma once

#include "core/base/track.h"
#include "core/vision/regions/regions.h"

namespace amble {

/// A walk's frame differences, and the boxes that they were cropped by.
struct WalkDifferences {
    Regions regions;
    const Track& boxes;
};

/// Whether each step of `first` shows what the step `offset` later does in `second`, over half of the shorter walk
/// or more.
///
/// The pictures must correlate once they are aligned. That is not enough: two takes of one person from one tripod
/// reach 0.98. So the alignments of all steps must also agree on one scale and shift between the two videos, as
/// nobody walks the same route twice to a fraction of a pixel.
bool showTheSame(const WalkDifferences& first, const WalkDifferences& second, int offset);

} // namespace amble
