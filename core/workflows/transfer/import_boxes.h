#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"

namespace amble {

struct ImportBoxesOptions {
    Path path;
    std::string format; ///< Empty to find it from the files.
    std::string video;  ///< Empty to find it by name.
    /// The classes that are people. `*` takes all, and keeps each box's class as a label. With none, it takes those
    /// that are called person or the like, or else the only one.
    std::vector<std::string> classes;
    /// The number that the files give the video's first frame, in place of the format's own.
    std::optional<int> countFrom;
    /// Also replace tracks that the user has edited or imported before.
    bool replace = false;
};

struct ImportBoxesResult {
    int videos = 0;
    int tracks = 0;
    std::int64_t boxes = 0;
    std::vector<std::string> problems;
};

/// Puts another tool's tracks in the place of each video's own. A video is changed whole or not at all.
ImportBoxesResult runImportBoxes(Project& project, const ImportBoxesOptions& options, Progress& progress);

} // namespace amble
