#pragma once

#include "core/base/progress.h"
#include "core/vision/regions/representation.h"
#include "core/vision/segmentation/footage.h"

#include <span>

namespace amble {

/// Makes the regions of several walks in one pass over their video, with a thread for each of `workers`, which are
/// instances of one representation. `deliver` gets each walk's number and encoded regions as soon as the walk ends,
/// on any of those threads, so memory holds only the walks in view. It advances `progress` by one for every frame
/// of the video. `prefill` may give steps of a plan their finished pictures.
void streamRegions(Footage& footage, const std::vector<Track>& walks,
                   std::span<const std::unique_ptr<Representation>> workers, Progress& progress,
                   const std::function<void(std::size_t walk, std::string bytes)>& deliver,
                   const std::function<void(Draft&)>& prefill = {});

} // namespace amble
