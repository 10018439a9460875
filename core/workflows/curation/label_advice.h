#pragma once

#include "core/workflows/curation/review.h"

namespace amble {

/// Help with the label `person`, from how alike the project's walks are. It needs no trained run: a matcher is
/// fitted on the spot. Projects with more walks than this get none.
constexpr std::size_t mostWalksToAdviseOn = 5000;

/// Walks that move more like someone else than like the person they are labelled as. A video whose walks all carry
/// its own label is one finding.
std::vector<Finding> doubtLabels(Project& project, Progress& progress);

/// Unlabelled walks that seem to be one person's.
struct Suggestion {
    std::vector<WalkId> walks; ///< The most typical first.
    std::string person;        ///< Empty where they are like nobody who is labelled.
    WalkId example;            ///< That person's walk that is most like them.
    float score = 0;           ///< Their mean similarity to the person, or else to their own mean.
};
/// Those with a name come first, best first; then the others, largest first.
std::vector<Suggestion> suggestLabels(Project& project, Progress& progress);

} // namespace amble
