#pragma once

#include "core/workflows/recognition/watcher.h"

namespace amble {

struct WatchOptions {
    std::string source; ///< As LiveSource takes it.
    std::optional<double> fps;
    /// Takes every frame of a file, as fast as it can, in place of playing it.
    bool everyFrame = false;
    int firstFrame = 0; ///< Of a file that is played.
};

/// The state of a watch after a frame, or while no frames come.
struct WatchView {
    LiveFrame frame; ///< Its picture is empty until the first has come.
    std::vector<Watched> people;
    std::vector<Box> boxes; ///< Everywhere that a person may be.
    VideoRecord video;      ///< To enrol from. It has no hash unless the source is a file.
    LiveSource::State source;
    std::int64_t frames = 0; ///< Analysed so far.
    double rate = 0;         ///< How many of those a second, of late.
    double lag = 0;          ///< Seconds from the frame's arrival to its results.
};

/// What the caller wants next. It is asked after every view.
struct WatchControl {
    std::shared_ptr<const Gallery> gallery;
    bool paused = false;
    bool done = false;
};

/// Names the people in a source as it plays, until a file ends or the caller is done. It stores nothing.
void runWatch(Project& project, const std::shared_ptr<const Embedder>& embedder, WatchControl control,
              const WatchOptions& options, Progress& progress,
              const std::function<void(const WatchView&, WatchControl&)>& onView);

} // namespace amble
