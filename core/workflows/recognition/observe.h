#pragma once

#include "core/project/project.h"
#include "core/workflows/library/import_plan.h"
#include "core/workflows/recognition/embedder.h"

#include <QTemporaryDir>

namespace amble {

/// A walk in a video that need not be the project's.
struct ObservedWalk {
    int track = 0;
    Track boxes;
    WalkEmbedding embedding;
    std::string clip; ///< Only where clips are asked for.
};

struct ObservedVideo {
    VideoRecord record;
    /// In order of time. Empty before observing, to have them found.
    std::vector<ObservedWalk> walks;
    std::optional<std::string> problem;
    /// Holds its frame index, so that it is built once. One folder can serve many videos.
    std::shared_ptr<QTemporaryDir> scratch;
};

/// Reads what each of the plan's sources is. One that the project has extracted gets the project's walks, with the
/// user's corrections.
std::vector<ObservedVideo> videosToObserve(Project& project, const ImportPlan& plan, Progress& progress);
/// Finds the walks of the videos that have none, as the project's extraction would, and embeds all walks. It
/// stores nothing.
void observe(Project& project, const Embedder& embedder, std::vector<ObservedVideo>& videos, bool clips,
             Progress& progress);

} // namespace amble
