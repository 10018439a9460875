#pragma once

#include "core/workflows/runs/run.h"

namespace amble {

/// Writes a run that names people as one file: its recipe, what embeds a walk, and how strangers score. The file
/// has no names, paths, boxes or embeddings, and no classifier, whose rows stand for the people it was trained on.
void exportModel(const Run& run, const Path& file);

/// A model file that has been read and checked.
struct ModelToImport {
    explicit ModelToImport(const Path& file);

    /// Makes it the project's latest run.
    Run addTo(const Project& project) &&;

    Run run;
    std::string recipe;
    std::string weights;
    std::string matcher; ///< Empty if it has none.
};

/// Writes the run's network as ONNX. It must be of the default family.
void exportOnnx(const Run& run, const Path& file);

} // namespace amble
