#include "core/workflows/training/experiment.h"

#include "core/base/error.h"
#include "core/evaluate/filter.h"
#include "core/methods/resources.h"
#include "core/workflows/reports/score_tables.h"

namespace amble {
namespace {

std::vector<std::string> listOf(const Settings& table, const std::string& key) {
    std::vector<std::string> items = split(textOf(table, key), ';');
    for (std::string& item : items)
        item = trimmed(item);
    if (items.empty())
        items.emplace_back();
    return items;
}

std::optional<Experiment::Side> readSide(Settings& table, const std::string& prefix) {
    const std::string grouping = textOf(table, prefix + "split");
    if (grouping.empty())
        return {};
    return Experiment::Side{groupingNamed(grouping), table.number(prefix + "test_share", 0, 0, 1),
                            listOf(table, prefix + "test_where"), textOf(table, prefix + "gallery_where")};
}

Experiment readExperiment(const std::string& name, Settings& table) {
    const std::vector<std::string> units{"window", "walk", "neighbouring-views"};
    Experiment experiment{
        .name = name,
        .summary = textOf(table, "summary"),
        .target = textOf(table, "target"),
        .unit = Experiment::Unit(std::ranges::find(units, table.choice("unit", units)) - units.begin()),
        .recipes = listOf(table, "recipes"),
        .subsets = listOf(table, "where"),
        .published = listOf(table, "published"),
        .asInPaper = readSide(table, "paper_"),
        .honest = readSide(table, "honest_")};
    experiment.published.resize(experiment.subsets.size() * experiment.recipes.size());
    for (const std::string& setting : listOf(table, "settings"))
        if (const std::vector<std::string> sides = split(setting, '='); sides.size() == 2)
            experiment.settings[sides[0]] = parseSetting(sides[1]);
    return experiment;
}

std::string publishedFor(const Experiment& experiment, const std::string& subset, const std::string& recipe) {
    for (std::size_t i = 0; i < experiment.published.size(); ++i)
        if (const std::size_t count = experiment.recipes.size();
            experiment.subsets[i / count] == subset && experiment.recipes[i % count] == lowerAscii(recipe))
            return experiment.published[i];
    return {};
}

/// Trains the runs that make up one of a row's scores.
Contender contest(Project& project, TrainOptions plan, const Experiment::Side& side, Progress& progress,
                  const RunListener& listener) {
    Contender contender{plan.name + " " + groupingNames()[std::size_t(side.grouping)]};
    plan.split.grouping = side.grouping;
    plan.split.testShare = side.testShare;
    plan.split.trainWhere = plan.onlyWhere; // so that the run's description gives the subset
    plan.galleryWhere = side.galleryWhere;
    for (const std::string& where : side.testWhere) {
        plan.split.testWhere = where;
        plan.name = trimmed(contender.name + " " + where);
        contender.train(project, plan, progress, listener);
    }
    return contender;
}

/// Rank-1 between views that are next to each other, and within a view.
std::pair<double, double> byViews(const Evaluation& evaluation) {
    const Evaluation::CrossTable table = evaluation.across("view", 1);
    double sum = 0;
    double count = 0;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const auto own = std::ranges::find(table.columns, table.rows[row]) - table.columns.begin();
        for (const auto column : {own - 1, own + 1})
            if (own < std::ssize(table.columns) && column >= 0 && column < std::ssize(table.columns)) {
                sum += table.rates[row][column];
                ++count;
            }
    }
    return {sum / count, table.same};
}

} // namespace

const std::vector<Experiment>& Experiment::all() {
    static const auto list = [] {
        std::vector<Experiment> read;
        for (auto& [key, table] : parseTables(resourceText("experiments.toml"), "experiments.toml"))
            if (!key.empty())
                read.push_back(readExperiment(key, table));
        return read;
    }();
    return list;
}

const Experiment& Experiment::named(const std::string& name) {
    const auto found = std::ranges::find(all(), lowerAscii(trimmed(name)), &Experiment::name);
    if (found == all().end())
        throw Error(Fault::Usage, "There is no experiment '{}'.{}", name, offerNames(name, namesOf(all())));
    return *found;
}

std::vector<ExperimentRow> runExperiment(Project& project, const ExperimentOptions& options, Progress& progress,
                                         const RunListener& listener) {
    const Experiment& experiment = Experiment::named(options.experiment);
    const bool asInPaper = options.asInPaper && experiment.asInPaper;
    const bool honest = options.honest && experiment.honest;
    if (!asInPaper && !honest)
        throw Error(Fault::Usage, "The experiment {} has no such split.", experiment.name);
    const std::vector<Labels> labels = splitItemsOf(project.catalogue()).labels;
    const auto subsets = options.where.empty() ? experiment.subsets : std::vector{options.where};

    std::vector<TrainOptions> bases;
    for (const std::string& subset : subsets) {
        Filter(subset).requireKnown(labels);
        for (const std::string& recipe : options.recipes.empty() ? experiment.recipes : options.recipes) {
            TrainOptions& base = bases.emplace_back(options.common);
            base.recipe = recipe;
            base.settings.insert(experiment.settings.begin(), experiment.settings.end());
            base.split = {.target = experiment.target, .seed = options.common.split.seed};
            base.onlyWhere = subset;
            const Recipe loaded = recipeFor(project, base);
            loaded.requireModels();
            base.name = loaded.name + (experiment.subsets.size() > 1 ? " " + subset : "");
        }
    }

    std::vector<ExperimentRow> rows;
    for (const TrainOptions& base : bases) {
        ExperimentRow& row = rows.emplace_back(base.name, publishedFor(experiment, base.onlyWhere, base.recipe));
        if (asInPaper)
            row.asInPaper = contest(project, base, *experiment.asInPaper, progress, listener);
        if (honest)
            row.honest = contest(project, base, *experiment.honest, progress, listener);
    }
    return rows;
}

double scoreOf(const Experiment& experiment, const Contender& contender) {
    switch (experiment.unit) {
    case Experiment::Unit::Window:
        return contender.windowAccuracy();
    case Experiment::Unit::NeighbouringViews:
        return byViews(contender.folds.front()).first;
    case Experiment::Unit::Walk:
        break;
    }
    return contender.rankRate(1).value;
}

std::vector<Row> experimentTable(const Experiment& experiment, const std::vector<ExperimentRow>& rows) {
    const bool views = experiment.unit == Experiment::Unit::NeighbouringViews;
    const std::string beside = views ? phrase("Same view") : phrase("By walk");
    std::vector<Row> table{{phrase("Recipe"), phrase("The paper"), phrase("Its split"), beside,
                            phrase("Honest split"), beside, phrase("Time")}};
    for (const ExperimentRow& each : rows) {
        Row& row = table.emplace_back(Row{each.name, each.published});
        double seconds = 0;
        for (const auto* contender : {&each.asInPaper, &each.honest}) {
            if (!*contender) {
                row.resize(row.size() + 2);
                continue;
            }
            const Contender& ours = **contender;
            row.push_back(describeShare(scoreOf(experiment, ours)));
            row.push_back(views ? describeShare(byViews(ours.folds.front()).second) : describe(ours.rankRate(1)));
            seconds += ours.seconds();
        }
        row.push_back(describeDuration(seconds));
    }
    return table;
}

} // namespace amble
