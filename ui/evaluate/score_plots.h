#pragma once

#include "core/workflows/reports/evaluation.h"
#include "ui/common/plot.h"

/// Evaluations as plots, for the window and for reports.
namespace amble::plots {

Plot::Axes cmcAxes();
Plot::Axes rocAxes();
Plot::Axes barAxes();

std::vector<Series> cmc(const std::vector<const Evaluation*>& evaluations);
std::vector<Series> roc(const std::vector<const Evaluation*>& evaluations);
std::vector<Plot::Bar> byLabel(const Evaluation& evaluation, const std::string& label);

} // namespace amble::plots
