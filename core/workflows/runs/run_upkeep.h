#pragma once

#include "core/workflows/runs/run.h"

namespace amble {

/// The name must be new in the project. Neither works while the run is being trained.
void renameRun(const Project& project, const Path& folder, const std::string& name);
/// Also deletes what the run made of the enrolled walks, but keeps the walks.
void deleteRun(Project& project, const Path& folder);

} // namespace amble
