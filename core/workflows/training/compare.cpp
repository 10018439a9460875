#include "core/workflows/training/compare.h"

#include "core/base/error.h"
#include "core/workflows/reports/score_tables.h"

#include "core/workflows/reports/protocol.h"
#include <QString>

namespace amble {
namespace {

std::vector<TrainOptions> variationsOf(const TrainOptions& base, const std::string& vary) {
    if (vary.empty())
        return {base};
    const std::vector<std::string> sides = split(vary, '=');
    if (sides.size() != 2)
        throw Error(Fault::Usage, "'{}' is not a setting with values, such as windows.length=15,25,30.", vary);
    const std::string key = lowerAscii(trimmed(sides[0]));
    std::vector<TrainOptions> all;
    for (const std::string& text : split(sides[1], ',')) {
        TrainOptions& options = all.emplace_back(base);
        const Setting value = parseSetting(trimmed(text));
        if (key == "test_share")
            options.split.testShare = Settings(phrase("The study"), {{key, value}}).number(key, 0, 0.01, 0.99);
        else
            options.settings[key] = value;
        options.name += std::format(" {}={}", key, trimmed(text));
    }
    return all;
}

} // namespace

void Contender::train(Project& project, TrainOptions plan, Progress& progress, const RunListener& listener) {
    plan.contender = name;
    progress.note(phrase("Training") + " " + plan.name);
    folds.emplace_back(runTraining(project, plan, progress, listener), EvaluateOptions(), progress);
}

Rate Contender::rankRate(int k) const {
    std::vector<Placing> probes;
    for (const Evaluation& fold : folds)
        probes.insert(probes.end(), fold.metrics.placings.begin(), fold.metrics.placings.end());
    return amble::rankRate(probes, k);
}

double Contender::windowAccuracy() const {
    double sum = 0;
    for (const Evaluation& fold : folds)
        sum += fold.run.windowAccuracy;
    return sum / double(folds.size());
}

double Contender::seconds() const {
    double sum = 0;
    for (const Evaluation& fold : folds)
        sum += fold.run.seconds;
    return sum;
}

std::vector<Contender> runComparison(Project& project, const CompareOptions& options, Progress& progress,
                                     const RunListener& listener) {
    std::vector<TrainOptions> plans;
    for (const std::string& recipe : options.recipes) {
        TrainOptions base = options.common;
        base.recipe = recipe;
        base.name = Recipe::load(recipe).name;
        std::ranges::move(variationsOf(base, options.vary), std::back_inserter(plans));
    }
    for (const TrainOptions& plan : plans) {
        if (!plan.split.tests())
            throw Error(Fault::Usage, "A comparison needs a test side.");
        const Recipe recipe = recipeFor(project, plan);
        recipe.requireModels();
        if (recipe.detects())
            throw Error(Fault::Usage, "{} trains a detector, which has no ranks to compare. Use `amble train`.",
                        recipe.name);
    }

    std::vector<Contender> contenders;
    for (TrainOptions plan : plans) {
        Contender& contender = contenders.emplace_back(plan.name);
        for (int fold = 0; fold < std::max(1, plan.split.folds); ++fold) {
            plan.split.fold = fold;
            plan.name = plan.split.folds > 1 ? std::format("{} fold {}", contender.name, fold + 1) : contender.name;
            contender.train(project, plan, progress, listener);
        }
    }
    return contenders;
}

std::vector<Contender> contendersOf(const std::vector<const Evaluation*>& evaluations) {
    std::vector<Contender> contenders;
    for (const Evaluation* each : evaluations) {
        const Run& run = each->run;
        const std::string name = run.contender.empty() ? run.name : run.contender;
        const auto same = std::ranges::find_if(contenders, [&](const Contender& other) {
            return other.name == name && std::ranges::all_of(other.folds, [&](const Evaluation& fold) {
                       const SplitOptions& split = fold.run.split;
                       return split.folds == run.split.folds && split.seed == run.split.seed &&
                              split.fold != run.split.fold && fold.run.dataFingerprint == run.dataFingerprint;
                   });
        });
        (same == contenders.end() ? contenders.emplace_back(name) : *same).folds.push_back(*each);
    }
    return contenders;
}

std::vector<Row> contenderTable(const std::vector<Contender>& contenders) {
    std::vector<Row> rows{{phrase("Recipe"), phrase("Rank-1"), phrase("Rank-5"), phrase("By window"),
                           phrase("Walks"), phrase("Split"), phrase("Time")}};
    for (const Contender& each : contenders) {
        const SplitOptions& split = each.folds.front().run.split;
        const std::string how = split.folds > 1 ? phrase("{} of {} folds, {}", each.folds.size(), split.folds,
                                                         groupingNames()[std::size_t(split.grouping)])
                                                : describe(split);
        rows.push_back({each.name,
                        each.folds.size() == 1 ? describeHeadline(each.folds.front()) : describe(each.rankRate(1)),
                        each.folds.front().crossView ? "" : describe(each.rankRate(5)),
                        each.folds.front().byGallery ? "" : describeShare(each.windowAccuracy()),
                        std::to_string(each.rankRate(1).count), how, describeDuration(each.seconds())});
    }
    return rows;
}

void applyProtocol(const std::string& name, TrainOptions& options) {
    const Protocol& protocol = Protocol::named(name);
    options.split.testWhere = protocol.testWhere;
    options.split.trainWhere = protocol.trainWhere;
    options.galleryWhere = protocol.galleryWhere;
}

} // namespace amble
