#pragma once

#include "core/workflows/runs/run.h"

namespace amble {

struct DemoOptions {
    int people = 12; ///< With eight, the threshold for strangers leaves most walks unnamed.
    int days = 3;
    int rows = 240;
    std::optional<int> mostSteps; ///< Caps the training.
};

/// Renders synthetic walkers into `folder`, as walker01_day1.mp4 and so on: two passes in each video, with other
/// clothes, scenery, size and pace each day.
void renderDemoVideos(const Path& folder, const DemoOptions& options, Progress& progress);

/// Makes a project of those videos in `folder`, which must be new, empty or an earlier demo. Then extracts, and
/// trains the default recipe with the last day as the test side.
Run runDemo(const Path& folder, const DemoOptions& options, Progress& progress);

/// Among the user's application data.
Path defaultDemoFolder();

} // namespace amble
