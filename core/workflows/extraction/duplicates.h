#pragma once

#include "core/base/progress.h"
#include "core/methods/registry.h"
#include "core/workflows/runs/snapshot.h"

namespace amble {

/// A walk that shows the same pictures as an earlier one of another video. Both are places in a snapshot.
struct Duplicate {
    int walk = 0;
    int original = 0;
};

/// What findDuplicates() compares: of imported silhouettes, or of videos.
Method<Representation> duplicateRegions(bool silhouettes);

/// Finds copies that are trimmed, cropped, scaled, re-encoded or mirrored. Videos that cannot be read are passed
/// over.
std::vector<Duplicate> findDuplicates(const Project& project, const Snapshot& snapshot, Progress& progress);

/// Gives all walks of a video and of its copies one number in `videos`, which has one for each walk. Returns how
/// many videos were joined to others.
int groupDuplicates(const std::vector<Duplicate>& duplicates, std::vector<int>& videos);

} // namespace amble
