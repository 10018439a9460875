#pragma once

#include "core/base/progress.h"
#include "core/workflows/extraction/extraction_settings.h"

#include <set>

namespace amble {

struct ExtractOptions {
    /// Changes to the project's extraction settings, which it then keeps.
    std::map<std::string, Setting> settings;
    /// By id; all of them if empty.
    std::set<int> videos;
    /// The settings are for these videos only, which then keep their tracks when the others are extracted. Flow and
    /// margin stay the project's, since a network must see all walks alike.
    bool ownSettings = false;
    /// Also detect in videos that were extracted with the same settings.
    bool again = false;
    /// Leave the tracks in the cache too, where the next extraction of each video takes them.
    bool handOver = false;
};

struct ExtractResult {
    std::int64_t frames = 0; ///< Of the videos that were searched for people this time.
    int videos = 0;          ///< How many those were.
    int walks = 0;           ///< In all the chosen videos.
    double seconds = 0;
    std::string detector;
    std::string flow;
    std::vector<std::string> problems;
};

/// Makes tracks, walks and flow regions. Each video is stored as it is finished, so a stopped run loses little.
ExtractResult runExtract(Project& project, const ExtractOptions& options, Progress& progress);

} // namespace amble
