#pragma once

#include "core/workflows/reports/evaluation.h"

namespace amble {

/// Writes one self-contained file, HTML or PDF by its extension, for readers who are not engineers. It holds labels
/// and scores, and no picture of anyone. It is about the first evaluation, and compares any others with it.
void writeReport(const std::vector<const Evaluation*>& evaluations, bool dataChanged, const Path& file);

} // namespace amble
