#pragma once

#include "core/evaluate/split.h"
#include "core/project/project.h"

namespace amble {

/// The split that the window's next training uses. The project keeps its target and conditions. A leaky grouping is
/// not kept, so that a project always opens with an honest split.
SplitOptions storedSplit(Project& project);
void storeSplit(Project& project, const SplitOptions& split);

} // namespace amble
