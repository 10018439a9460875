#pragma once

#include "core/base/progress.h"
#include "core/base/text.h"

#include <optional>

namespace amble {

/// A video file, a folder of frames or silhouettes, a pickle of silhouettes, or an archive of those.
struct Source {
    Path path; ///< Absolute.
    std::string name;
};

/// The path whose end holds a source's labels: without the extension, or without the name of a pickle that only
/// repeats its folder's.
Path sequencePathOf(const Path& source);

/// Whether a source is a folder or a pickle, and so has no frame rate of its own and may hold silhouettes.
bool holdsImages(const Path& source);

/// Whether a file of this name can be a source, or part of one.
bool isSourceFile(const Path& file);

/// The sources at or below each path, in natural order. Archives in a folder count only if it holds no other
/// source. A path with none is added to `problems`.
std::vector<Source> findSources(const std::vector<Path>& paths, std::vector<std::string>& problems,
                                Progress& progress);

/// Changes when a source's size or time of change does.
std::string stampOf(const Path& source);
std::string hashOf(const Path& source);

/// Throws if the user has given a source a frame rate that is out of range.
void requireGivenRate(std::optional<double> fps);

} // namespace amble
