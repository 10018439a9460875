#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"

namespace amble {

struct ExportOptions {
    Path folder; ///< For a model, a file.
    std::string format = "mot";
    bool images = false; ///< With boxes: also write the frames.
    std::string recipe;  ///< For regions and silhouettes: whose representation, if not the usual one.
    std::string run;     ///< For embeddings, templates and models; empty for the latest.
};

struct ExportResult {
    int videos = 0;
    std::string leftOut; ///< A sentence on what the format cannot hold, if anything.
    std::vector<std::string> problems;
    std::string run; ///< For a model, in place of the rest.
};

/// The formats for boxes, then those for arrays, and the two for models.
std::vector<std::string> exportFormatNames();
ExportResult runExport(Project& project, const ExportOptions& options, Progress& progress);

} // namespace amble
