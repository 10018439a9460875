#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"

#include <set>

namespace amble {

/// While it lives, no program prunes the project's cache. It is for work on a snapshot, whose regions may belong to
/// walks that have been edited since.
std::shared_ptr<void> holdCache(const Project& project);

/// In bytes.
struct CacheSize {
    std::uintmax_t kept = 0;
    std::uintmax_t freed = 0;
};

/// Deletes the regions that nothing uses: those of walks that have changed or gone, and those of a representation
/// that is neither the project's, nor a run's, nor one that Amble itself needs. It looks at `videos`, or at the
/// whole cache if there are none.
CacheSize pruneCache(Project& project, Progress& progress, const std::set<int>& videos = {});

/// The bytes in the project's cache.
std::uintmax_t measureCache(const Project& project, Progress& progress);

} // namespace amble
