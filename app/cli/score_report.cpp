#include "app/cli/score_report.h"

#include "core/workflows/reports/score_tables.h"

#include <nlohmann/json.hpp>

#include "core/base/phrase.h"
#include <format>

namespace amble {
namespace {

std::string describeCues(const Run& run) {
    if (run.cues.empty())
        return {};
    return run.cues == "silhouette" ? "the silhouette's outline, and how it varies over the gait cycle"
                                    : "how flow and silhouette vary over the gait cycle";
}

Json jsonOf(const CrossViewScores& scores) {
    Json json{{"name", scores.protocol->name},
              {"people", scores.people},
              {"views", scores.views},
              {"published", Json::object()}};
    for (const auto& [name, byView, mean] : scores.conditions)
        json["conditions"][name] = {{"rank1", mean}, {"by_view", byView}};
    for (const auto& [method, condition, rank1] : scores.published())
        json["published"][method][condition] = rank1;
    return json;
}

Json jsonOf(const ClassScore& score) {
    return {{"precision", score.precision},
            {"recall", score.recall},
            {"f1", score.f1},
            {"false_positive_rate", score.falsePositiveRate},
            {"walks", score.walks}};
}

} // namespace

Json scoresAsJson(const Evaluation& evaluation, const ScoreTables& tables) {
    const Metrics& metrics = evaluation.metrics;
    const Run& run = evaluation.run;
    Json json{{"run", run.name},
              {"rank1", metrics.rank1.value},
              {"rank5", metrics.rank5.value},
              {"probes", metrics.rank1.count},
              {"rank1_interval", {metrics.rank1.low, metrics.rank1.high}},
              {"rank5_interval", {metrics.rank5.low, metrics.rank5.high}},
              {"unscored", metrics.unscored},
              {"chance", metrics.commonestShare},
              {"method", evaluation.byGallery ? "gallery" : "classifier"},
              {"recipe", run.recipe},
              {"target", run.split.target},
              {"split", groupingNames()[std::size_t(run.split.grouping)]},
              {"extracted_with", run.extractedWith},
              {"window_accuracy", run.windowAccuracy},
              {"auc", metrics.auc},
              {"equal_error_rate", metrics.equalErrorRate},
              {"open_set", openSetAsJson(run.calibration)},
              {"cues", describeCues(run)},
              {"macro", jsonOf(metrics.macro)},
              {"remarks", describe(evaluation.remarks)},
              {"studies", run.studies},
              {"cmc", metrics.cmc},
              {"classes", evaluation.classes},
              {"confusion", nullptr}};
    constexpr std::size_t mostDenseClasses = 1000;
    for (int i = 0; i < std::ssize(evaluation.classes); ++i) {
        if (evaluation.classes.size() <= mostDenseClasses)
            json["confusion"].push_back(metrics.confusionRow(i));
        Json scores = jsonOf(metrics.classes[i]);
        scores["named_as"] = Json::object();
        for (const auto& [named, walks] : metrics.confusion[i])
            if (named >= 0)
                scores["named_as"][evaluation.classes[named]] = walks;
        json["per_class"][evaluation.classes[i]] = std::move(scores);
    }
    if (evaluation.crossView)
        json["protocol"] = jsonOf(*evaluation.crossView);
    for (const std::string& label : tables.by)
        for (const auto& [value, rate] : evaluation.rateBy(label, 1))
            json["by"][label][value] = {
                {"rank1", rate.value}, {"rank1_interval", {rate.low, rate.high}}, {"probes", rate.count}};
    if (!tables.across.empty())
        for (const int k : {1, 5}) {
            const auto table = evaluation.across(tables.across, k);
            json["across"][std::format("rank{}", k)] = {{"probes", table.rows},
                                                        {"galleries", table.columns},
                                                        {"rates", table.rates},
                                                        {"same", table.same},
                                                        {"different", table.different}};
        }
    return json;
}

std::string extraTablesAsText(const Evaluation& evaluation, const ScoreTables& tables) {
    std::string text;
    if (evaluation.crossView)
        text += "\n" + columns(evaluation.crossView->table(evaluation.run.name));
    for (const std::string& label : tables.by)
        text += "\n" + columns(breakdownTable(evaluation, label));
    if (!tables.across.empty())
        for (const int k : {1, 5})
            text += "\n" + columns(crossTable(evaluation, tables.across, k));
    for (const auto& [title, rows] : evaluation.run.studies)
        text += "\n" + columns(rows);
    return text;
}

std::string scoresAsText(const Evaluation& evaluation, const ScoreTables& tables) {
    constexpr std::size_t mostClassesShown = 30;
    std::string text = columns(summaryTable(evaluation));
    if (evaluation.classes.size() <= mostClassesShown)
        text += "\n" + columns(classTable(evaluation)) + "\n" + columns(confusionTable(evaluation));
    text += extraTablesAsText(evaluation, tables);
    if (!evaluation.run.cues.empty())
        text += "\nIt goes by " + describeCues(evaluation.run) + ".\n";
    text += openSetAsText(evaluation.run.calibration);
    for (const std::string& remark : describe(evaluation.remarks))
        text += "\n" + remark + "\n";
    return text;
}

Json openSetAsJson(const Calibration& calibration) {
    if (calibration.people == 0)
        return {};
    return {{"people", calibration.people},
            {"equal_error_rate", calibration.equalErrorRate},
            {"identification_rate", calibration.identificationRate},
            {"strangers_named", calibration.fpir}};
}

std::string openSetAsText(const Calibration& calibration) {
    if (calibration.people < Calibration::leastPeople || std::isnan(calibration.identificationRate))
        return {};
    return std::format("On people who had no say in the model or the threshold: equal error rate {}, true positive "
                       "identification rate {}, false positive identification rate {}.\n",
                       describeShare(calibration.equalErrorRate), describeShare(calibration.identificationRate),
                       describeShare(calibration.fpir));
}

} // namespace amble
