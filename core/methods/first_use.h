#pragma once

#include "core/base/progress.h"

#include <vector>

namespace amble {

/// Those of the models that the defaults work best with, a detector and a mask network, that are not installed.
std::vector<std::string> missingDefaultModels();

/// Whether they may be downloaded unasked. A user who names the folder of models also keeps it.
bool keepsOwnModels();

/// What is missing and what that costs, in words. It is empty if nothing is.
std::string costOfMissingModels();

/// Downloads what is missing. A failure is only noted, since everything works without them.
void fetchDefaultModels(const std::string& mirror, Progress& progress);

} // namespace amble
