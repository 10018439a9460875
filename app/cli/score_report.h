#pragma once

#include "app/cli/console.h"
#include "core/workflows/reports/evaluation.h"

namespace amble {

/// Which tables to add to the headline figures.
struct ScoreTables {
    std::vector<std::string> by;
    std::string across;
};

Json scoresAsJson(const Evaluation& evaluation, const ScoreTables& tables);
/// The tables asked for, and the run's studies.
std::string extraTablesAsText(const Evaluation& evaluation, const ScoreTables& tables);
std::string scoresAsText(const Evaluation& evaluation, const ScoreTables& tables);

/// How people who were kept out of fitting fared: null, or no text, where there were none.
Json openSetAsJson(const Calibration& calibration);
std::string openSetAsText(const Calibration& calibration);

} // namespace amble
