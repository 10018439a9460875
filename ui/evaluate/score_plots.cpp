#include "ui/evaluate/score_plots.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

namespace amble::plots {
namespace {

constexpr int mostRanks = 50;

Series emptySeries(const Evaluation& evaluation, std::size_t place) {
    const std::array pens{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    return {.name = qs(evaluation.run.name),
            .colour = seriesColour(int(place)),
            .pen = pens[place % pens.size()],
            .shape = int(place)};
}

} // namespace

Plot::Axes cmcAxes() {
    return {.x = Plot::tr("Number of guesses (rank)"), .y = Plot::tr("Walks named rightly"), .shares = true};
}

Plot::Axes rocAxes() {
    return {.x = Plot::tr("False accept rate"), .y = Plot::tr("True accept rate"), .shares = true, .wholeX = false};
}

Plot::Axes barAxes() {
    return {.y = Plot::tr("Rank-1, with 95% interval"), .shares = true};
}

std::vector<Series> cmc(const std::vector<const Evaluation*>& evaluations) {
    std::vector<Series> all;
    for (const Evaluation* evaluation : evaluations) {
        Series series = emptySeries(*evaluation, all.size());
        series.markers = true;
        for (int rank = 1; rank <= std::min(mostRanks, int(evaluation->metrics.cmc.size())); ++rank) {
            series.x << rank;
            series.y << evaluation->metrics.cmc[rank - 1];
        }
        all.push_back(series);
    }
    return all;
}

std::vector<Series> roc(const std::vector<const Evaluation*>& evaluations) {
    std::vector<Series> all;
    for (const Evaluation* evaluation : evaluations) {
        Series series = emptySeries(*evaluation, all.size());
        for (const RocPoint& point : evaluation->metrics.roc) {
            series.x << point.falseAcceptRate;
            series.y << point.trueAcceptRate;
        }
        all.push_back(series);
    }
    return all;
}

std::vector<Plot::Bar> byLabel(const Evaluation& evaluation, const std::string& label) {
    std::vector<Plot::Bar> bars;
    for (const auto& [value, rate] : evaluation.rateBy(label, 1))
        bars.push_back({qs(value), rate.value, rate.low, rate.high});
    return bars;
}

} // namespace amble::plots
