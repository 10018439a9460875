#pragma once

#include "core/base/progress.h"
#include "core/evaluate/open_set.h"
#include "core/methods/recipe.h"

namespace amble {

struct StarterOptions {
    int people = 5000;

    int steps = 6000;
    Overrides settings; ///< Of the recipe `starter`.
    std::string device = "auto";
};

/// Trains the starter model on walkers that it renders, and measures on others how strangers score. Returns the
/// bytes of its file.
std::string trainStarter(const StarterOptions& options, Progress& progress);

/// How strangers score under the starter model that ships, before anyone is enrolled to show it.
Calibration starterCalibration();

} // namespace amble
