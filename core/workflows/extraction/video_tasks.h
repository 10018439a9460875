#pragma once

#include "core/base/progress.h"
#include "core/vision/segmentation/footage.h"
#include "core/workflows/extraction/extraction_settings.h"

namespace amble {

/// Detects and tracks the people in a task's video.
using PeopleSearch = std::function<std::vector<Track>()>;

/// One video on its way to regions. Its functions are called on worker threads.
struct VideoTask {
    std::string name;
    std::function<Footage(int decoderThreads)> open;
    /// Gives the boxes of the walks whose regions are wanted.
    std::function<std::vector<Track>(Footage&, const PeopleSearch&)> chooseWalks;
    /// Gets each walk's encoded regions, with its place in that list. Calls for one video may overlap.
    std::function<void(std::size_t place, const Track& walk, const VideoInfo&, std::string regions)> take;
    /// In place of the one that the tasks share.
    std::optional<Method<Representation>> representation;
};

/// Runs the tasks side by side, or shares a lone one's frames among the processors. `search` may be null if no task
/// looks for people. Returns each task's problem, if it had one. `progress` advances by one for each frame of a
/// search, and again for the regions.
std::vector<std::optional<std::string>> runVideoTasks(const std::vector<VideoTask>& tasks,
                                                      const Method<Representation>& representation,
                                                      const ExtractionSettings* search, Progress& progress);

} // namespace amble
