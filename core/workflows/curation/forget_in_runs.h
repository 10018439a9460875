#pragma once

#include "core/workflows/runs/run.h"

namespace amble {

/// Someone who is to be forgotten.
struct PersonToForget {
    std::string name;
    /// The boxes of their walks, by the hash of the video. A run may know these by an earlier label or by none, and
    /// cut otherwise.
    std::multimap<std::string, Track> walks;

    /// Whether the text gives their name away. A name without letters, such as 018, is taken for a number, unless
    /// the text is `aboutThem`.
    [[nodiscard]] bool isNamedIn(const std::string& text, bool aboutThem = false) const;
};

/// Whether the run's weights were fitted on the person, whatever it predicts, and even if they were forgotten
/// since.
bool wasFittedOn(const Run& run, const PersonToForget& person);

/// Erases their walks and their name from a run's files, but not from its classes.
void eraseFromRun(Run& run, const PersonToForget& person);

/// A condition that passes the same other people without their name. `people` are all who are known. One that
/// cannot be read is dropped if it names them.
std::string conditionWithout(const std::string& condition, const PersonToForget& person,
                             const std::vector<std::string>& people);

} // namespace amble
