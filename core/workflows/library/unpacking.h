#pragma once

#include "core/project/project.h"
#include "core/workflows/library/import_plan.h"

namespace amble {

/// Unpacks the archives among a plan's items into the project, and plans the import of what they held, with the
/// other items. Archives in an archive are unpacked too, but none deeper.
ImportPlan unpackAndPlan(const Project& project, const ImportPlan& plan, Progress& progress);

} // namespace amble
