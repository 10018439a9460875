#include "core/workflows/reports/score_tables.h"

#include "core/base/phrase.h"

#include <format>
#include <numeric>

#include <QString>

namespace amble {
namespace {

Row rowOf(const std::string& name, const ClassScore& score) {
    return {name, describeShare(score.precision), describeShare(score.recall), describeShare(score.f1),
            std::to_string(score.walks)};
}

} // namespace

std::string describe(const Rate& rate) {
    return std::format("{} ({}–{})", describeShare(rate.value), describeShare(rate.low), describeShare(rate.high));
}

std::string describe(const SplitOptions& split) {
    constexpr qsizetype longest = 80; // a protocol may list its people
    if (!split.tests())
        return phrase("nothing, so it has no score");
    std::string text = split.testWhere;
    if (const QString whole = QString::fromStdString(text); whole.size() > longest)
        text = whole.left(longest).toStdString() + "…";
    if (text.empty())
        text = split.folds > 1 ? phrase("fold {} of {}", split.fold + 1, split.folds)
                               : phrase("{:.0f}% at random", 100 * split.testShare);
    return split.grouping == Grouping::Honest ? text : text + ", " + groupingNames()[std::size_t(split.grouping)];
}

std::string describeHeadline(const Evaluation& evaluation) {
    return evaluation.crossView ? evaluation.crossView->headline() : describe(evaluation.metrics.rank1);
}

std::vector<Row> summaryTable(const Evaluation& evaluation) {
    const Metrics& metrics = evaluation.metrics;
    const Run& run = evaluation.run;
    std::vector<Row> rows{
        {phrase("Run"), run.name},
        {phrase("Recipe"), run.recipe},
        {phrase("Boxes from"), join(run.extractedWith, "; ")},
        {phrase("Test side"), describe(run.split)},
        {phrase("Test walks"), phrase("{}, named by {}", metrics.rank1.count,
                                      evaluation.byGallery ? phrase("a gallery") : phrase("the classifier"))},
        {evaluation.crossView ? phrase("Rank-1, own view allowed") : phrase("Rank-1 (95% interval)"),
         describe(metrics.rank1)},
        {evaluation.crossView ? phrase("Rank-5, own view allowed") : phrase("Rank-5 (95% interval)"),
         describe(metrics.rank5)},
        {phrase("Chance"),
         phrase("{}, by always naming the commonest of {} values of {}", describeShare(metrics.commonestShare),
                evaluation.classes.size(), run.split.target)},
        {phrase("Area under ROC"), describeShare(metrics.auc)},
        {phrase("Equal error rate"), describeShare(metrics.equalErrorRate)}};
    if (evaluation.crossView)
        rows.insert(rows.begin() + 1, {phrase("Rank-1, other views"), describeHeadline(evaluation)});
    if (!evaluation.byGallery)
        rows.push_back({phrase("Accuracy by window"), describeShare(run.windowAccuracy)});
    return rows;
}

std::vector<Row> classTable(const Evaluation& evaluation) {
    std::vector<Row> rows{
        {evaluation.run.split.target, phrase("Precision"), phrase("Recall"), "F1", phrase("Walks")}};
    for (std::size_t i = 0; i < evaluation.classes.size(); ++i)
        rows.push_back(rowOf(evaluation.classes[i], evaluation.metrics.classes[i]));
    rows.push_back(rowOf("(mean)", evaluation.metrics.macro));
    return rows;
}

std::vector<Row> confusionTable(const Evaluation& evaluation) {
    std::vector<Row> rows{{phrase("True \\ predicted")}};
    rows[0].insert(rows[0].end(), evaluation.classes.begin(), evaluation.classes.end());
    if (evaluation.metrics.unscored > 0)
        rows[0].emplace_back(phrase("(not scored)"));
    for (int i = 0; i < std::ssize(evaluation.classes); ++i) {
        Row& row = rows.emplace_back(Row{evaluation.classes[i]});
        for (const int count : evaluation.metrics.confusionRow(i))
            row.push_back(std::to_string(count));
        row.resize(rows[0].size());
    }
    return rows;
}

std::vector<Row> breakdownTable(const Evaluation& evaluation, const std::string& label) {
    std::vector<Row> rows{{label, phrase("Rank-1"), phrase("Rank-5"), phrase("Walks")}};
    const auto fifth = evaluation.rateBy(label, 5);
    for (const auto& [value, rate] : evaluation.rateBy(label, 1))
        rows.push_back(
            {value, describe(rate), describe(fifth[rows.size() - 1].second), std::to_string(rate.count)});
    return rows;
}

std::vector<Row> crossTable(const Evaluation& evaluation, const std::string& label, int k) {
    const auto table = evaluation.across(label, k);
    std::vector<Row> rows{{phrase("Rank-{}: probe \\ gallery {}", k, label)}};
    rows[0].insert(rows[0].end(), table.columns.begin(), table.columns.end());
    for (std::size_t i = 0; i < table.rows.size(); ++i)
        std::ranges::transform(table.rates[i], std::back_inserter(rows.emplace_back(Row{table.rows[i]})),
                               describeShare);
    rows.push_back({phrase("Mean, same {}", label), describeShare(table.same)});
    rows.push_back({phrase("Mean, different {}", label), describeShare(table.different)});
    return rows;
}

std::vector<Row> walkTable(const Evaluation& evaluation) {
    std::vector<int> all(evaluation.probeWalks.size());
    std::ranges::iota(all, 0);
    return walkTable(evaluation, all);
}

std::vector<Row> walkTable(const Evaluation& evaluation, const std::vector<int>& probes) {
    std::vector<Row> rows{{phrase("Video"), phrase("Frames"), phrase("True"), phrase("Named"), phrase("Rank")}};
    for (const int i : probes) {
        const Placing& probe = evaluation.metrics.placings[i];
        const SnapshotWalk& walk = evaluation.walkOf(i);
        const int named = probe.prediction;
        rows.push_back({evaluation.snapshot.videos.at(walk.id.video).name,
                        phrase("{} to {}", walk.frames.first, walk.frames.last), evaluation.classes[probe.truth],
                        named < 0 ? phrase("(not scored)") : evaluation.classes[named],
                        probe.rank > 0 ? std::to_string(probe.rank) : ""});
    }
    return rows;
}

std::vector<Row> comparisonTable(const std::vector<const Evaluation*>& evaluations) {
    std::vector<Row> rows{{phrase("Run"), phrase("Recipe"), phrase("Test side"), phrase("Rank-1"), phrase("Rank-5"),
                           phrase("Mean F1"), phrase("Walks"), phrase("Time")}};
    for (const Evaluation* each : evaluations)
        rows.push_back({each->run.name, each->run.recipe, describe(each->run.split), describeHeadline(*each),
                        each->crossView ? "" : describe(each->metrics.rank5),
                        each->crossView ? "" : describeShare(each->metrics.macro.f1),
                        std::to_string(each->metrics.rank1.count), describeDuration(each->run.seconds)});
    return rows;
}

std::vector<Row> studyTable(std::vector<Row> stored) {
    if (!stored.empty())
        std::ranges::transform(stored.front(), stored.front().begin(), translated);
    return stored;
}

} // namespace amble
