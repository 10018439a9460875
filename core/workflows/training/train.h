#pragma once

#include "core/workflows/runs/run.h"

namespace amble {

struct TrainOptions {
    std::string recipe = Recipe::defaultName;
    Overrides settings;
    /// Its seed seeds the training too; its validation share comes from the recipe.
    SplitOptions split;
    std::string name;
    std::optional<int> mostSteps;
    std::string device = "auto";
    /// The gallery that the run is evaluated against unless another is asked for.
    std::string galleryWhere;
    /// In a comparison, the name that all folds share.
    std::string contender;
    /// A Filter. Walks that fail it are no part of the run, and cost nothing.
    std::string onlyWhere;
};

/// Told, on the training thread, of the run when it has a folder and whenever its curve grows.
using RunListener = std::function<void(const Run&)>;

/// The options' recipe, with the project's flow method and margin where it names none.
Recipe recipeFor(Project& project, const TrainOptions& options);

/// Splits the project's walks as they are now, trains, and scores every walk. If stopped, the run can be resumed.
Run runTraining(Project& project, const TrainOptions& options, Progress& progress, const RunListener& listener = {},
                const ProcessGroup& processes = {});
Run resumeTraining(Project& project, Run run, const std::string& device, Progress& progress,
                   const RunListener& listener = {}, const ProcessGroup& processes = {});
/// What the rest of a process group calls while its leader calls one of those two.
void helpTraining(Project& project, const std::string& device, const ProcessGroup& processes, Progress& progress);

struct TrainingEstimate {
    /// From timing a few steps on made-up input. It leaves out computing regions that are not yet cached.
    double seconds = 0;
    int steps = 0;
    double epochs = 0;
    bool byLeastSteps = false; ///< The recipe's epochs would have been fewer steps than it wants at least.
};
TrainingEstimate estimateTraining(Project& project, const TrainOptions& options, Progress& progress);

} // namespace amble
