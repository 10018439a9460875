#pragma once

#include "core/project/project.h"
#include "core/workflows/library/import_plan.h"

namespace amble {

struct ImportResult {
    int added = 0;
    int known = 0;           ///< Already in the project, under this name or another.
    std::vector<int> videos; ///< The ids of both kinds.
    std::vector<std::string> problems;
};

/// Adds the plan's sources. A video that the project already holds gets the plan's labels, and its new place if it
/// has moved. A sequence of silhouettes is a walk at once.
ImportResult runImport(Project& project, const ImportPlan& given, Progress& progress);

} // namespace amble
