#pragma once

#include "core/workflows/library/import_plan.h"

namespace amble {

/// OU-ISIR LP films each pass once, and lists which of its frames count as each view. This gives the plan's items
/// those stretches, from the IDList_…-A-<view>_….csv files in a folder beside the silhouettes' own.
void addListedViews(ImportPlan& plan);

} // namespace amble
