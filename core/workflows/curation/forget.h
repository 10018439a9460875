#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"

namespace amble {

/// A place where a forgotten name has to stay.
struct Remainder {
    enum class Kind : std::uint8_t {
        Classes, ///< Of runs that are kept.
        Path,    ///< Of videos that others share, which could not be found without it.
        Label,   ///< Other people's walks have it as the value of these labels.
    };
    Kind kind = Kind::Classes;
    std::vector<std::string> where;
};
/// A sentence for each, which says what to do.
std::vector<std::string> describe(const std::vector<Remainder>& remaining);

struct Forgotten {
    int walks = 0;
    int videos = 0; ///< That left the project, having only this person's walks.
    int enrolments = 0;
    /// The runs whose weights were fitted on them.
    std::vector<std::string> runs;
    std::vector<Remainder> remaining;
};

/// The names of the runs whose weights were fitted on a person.
std::vector<std::string> runsFittedOn(Project& project, const std::string& person);

/// Erases a person's walks, labels, cached data and gallery entries, and their labels, boxes and embeddings in
/// every run. It cannot be undone. The runs that were trained on them are deleted only with `deleteRuns`. Their
/// video files stay where they are.
Forgotten forgetPerson(Project& project, const std::string& name, bool deleteRuns);

} // namespace amble
