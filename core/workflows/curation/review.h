#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"

namespace amble {

enum class Doubt : std::uint8_t { Conflict, Duplicate, Swap, Jump, Weak, Short, Label, Poor };
/// As "conflict" or "label".
std::string describe(Doubt doubt);

/// Something about a walk that deserves a look.
struct Finding {
    WalkId walk;
    Doubt doubt = Doubt::Conflict;
    float severity = 0; ///< From 0 to 1.
    int frame = 0;      ///< Where to look.
    std::string detail;
};

/// What the boxes alone show of one video's walks, except those that are excluded or reviewed.
std::vector<Finding> reviewVideo(const VideoRecord& video, const Annotation& annotation);

/// The review queue, worst first. It also finds identity switches, poor walks, and videos that are copies of each
/// other.
std::vector<Finding> reviewProject(Project& project, Progress& progress);

std::vector<Finding> worstFirst(std::vector<Finding> findings, const std::vector<Finding>& more = {});

} // namespace amble
