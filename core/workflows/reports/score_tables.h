#pragma once

#include "core/project/table.h"
#include "core/workflows/reports/evaluation.h"

/// An evaluation as tables of text, for the terminal, the window, CSV files and reports. Each starts with a header.
namespace amble {

/// As "0.83 (0.71–0.91)".
std::string describe(const Rate& rate);
/// Which walks were tested, in words.
std::string describe(const SplitOptions& split);

/// Rank-1 with its interval, or under a cross-view protocol its standard figures.
std::string describeHeadline(const Evaluation& evaluation);

std::vector<Row> summaryTable(const Evaluation& evaluation);
std::vector<Row> classTable(const Evaluation& evaluation);
std::vector<Row> confusionTable(const Evaluation& evaluation);
std::vector<Row> breakdownTable(const Evaluation& evaluation, const std::string& label);
std::vector<Row> crossTable(const Evaluation& evaluation, const std::string& label, int k);
/// One row for each probe, or for each of those chosen.
std::vector<Row> walkTable(const Evaluation& evaluation, const std::vector<int>& probes);
std::vector<Row> walkTable(const Evaluation& evaluation);
std::vector<Row> comparisonTable(const std::vector<const Evaluation*>& evaluations);

/// One of a run's studies, whose header is stored in English.
std::vector<Row> studyTable(std::vector<Row> stored);

} // namespace amble
