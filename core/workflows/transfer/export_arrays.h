#pragma once

#include "core/workflows/transfer/export.h"

namespace amble {

/// What networks see and make of the walks, for other programs to learn from. Each comes with walks.csv.
struct ArrayFormat {
    std::string name;
    ExportResult (*write)(Project& project, const ExportOptions& options, Progress& progress);
};
const std::vector<ArrayFormat>& arrayFormats();

} // namespace amble
