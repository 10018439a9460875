#pragma once

// Extraction and training by a process group of processes that see the same files. Only the leader opens the
// project's database. The others work on copies of it in memory, and hand their results over through the project's
// cache.

#include "core/learn/distributed/process_group.h"
#include "core/workflows/extraction/extract.h"
#include "core/workflows/training/train.h"

namespace amble {

/// Each returns nothing on the processes that do not lead.
std::optional<ExtractResult> extractTogether(const ProcessGroup& processes, const Path& folder,
                                             const ExtractOptions& options, Progress& progress);
/// Goes on with the run named `resume`, unless that is empty.
std::optional<Run> trainTogether(const ProcessGroup& processes, const Path& folder, TrainOptions options,
                                 const std::string& resume, Progress& progress, const RunListener& listener);

} // namespace amble
