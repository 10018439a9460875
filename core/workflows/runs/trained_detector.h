#pragma once

#include "core/workflows/runs/run.h"

/// Runs whose network finds boxes in place of naming walks.
namespace amble {

/// The project's finished detector runs, each named as its folder is.
std::vector<Method<Detector>> trainedDetectors(const Project& project);

} // namespace amble
