#pragma once

#include "core/base/progress.h"
#include "core/base/text.h"

namespace amble {

/// A video file, or a folder of frames or silhouettes.
struct Source {
    Path path; ///< Absolute.
    std::string name;
    bool folder = false;
};

/// The sources at or below each path, in natural order. A path with none is added to `problems`.
std::vector<Source> findSources(const std::vector<Path>& paths, std::vector<std::string>& problems,
                                Progress& progress);

/// Changes when a source's size or time of change does.
std::string stampOf(const Path& source);
std::string hashOf(const Path& source);

} // namespace amble
