#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"

namespace amble {

std::vector<std::string> exportFormatNames();

/// Writes every video's tracks under `folder`, and returns how many videos that was.
int exportTracks(Project& project, const Path& folder, const std::string& format, Progress& progress);

} // namespace amble
