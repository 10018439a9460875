#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"

namespace amble {

struct Forgotten {
    int walks = 0;
    int videos = 0; ///< That left the project, having only this person's walks.
    int enrolments = 0;
    /// The runs whose weights were fitted on them.
    std::vector<std::string> runs;
};

/// Erases a person's walks, labels, cached data and gallery entries, and their labels, boxes and embeddings in
/// every run. It cannot be undone. The runs that were trained on them are deleted only with `deleteRuns`. Their
/// video files stay where they are.
Forgotten forgetPerson(Project& project, const std::string& person, bool deleteRuns);

} // namespace amble
