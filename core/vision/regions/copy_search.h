#pragma once

#include "core/base/progress.h"
#include "core/vision/regions/regions.h"

#include "core/base/track.h"
#include <functional>

namespace amble {

/// Two walks by their numbers, the higher first.
using WalkPair = std::pair<int, int>;

/// Walks to search among.
struct WalkCollection {
    std::vector<int> videos; ///< Each walk's. Walks of one video are not compared.
    /// Called on several threads at once.
    std::function<Regions(int walk)> regions;
    std::function<const Track&(int walk)> boxes;
};

/// The pairs of walks that show the same pictures, from their frame differences. A k-d tree over coarse descriptors
/// of half a second proposes a few partners and time offsets for each walk. showTheSame() then checks each.
std::vector<WalkPair> findCopiedWalks(const WalkCollection& walks, Progress& progress);

/// The same for aligned silhouettes, which have no texture to tell a look-alike from a copy. So pairs must share
/// most of their pictures exactly, mirrored or not.
std::vector<WalkPair> findCopiedSilhouettes(const WalkCollection& walks, Progress& progress);

} // namespace amble
