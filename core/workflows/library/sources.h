#pragma once

#include "core/base/progress.h"
#include "core/base/text.h"

#include <optional>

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

/// Throws if the user has given a source a frame rate that is out of range.
void requireGivenRate(std::optional<double> fps);

} // namespace amble
