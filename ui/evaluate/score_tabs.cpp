#include "ui/evaluate/score_tabs.h"

#include "core/base/phrase.h"
#include "core/evaluate/filter.h"
#include "core/workflows/reports/score_tables.h"
#include "core/workflows/training/compare.h"
#include "ui/common/widgets.h"
#include "ui/document/run_list.h"
#include "ui/evaluate/confusion_view.h"
#include "ui/evaluate/map_view.h"
#include "ui/evaluate/score_plots.h"

#include "ui/evaluate/protocol_view.h"
#include <QCheckBox>
#include <QComboBox>

namespace amble {
namespace {

enum Tab : std::uint8_t { Confusion, Cmc, Roc, ByLabel, Classes, Comparison, Map, Studies, ProtocolTable };

std::vector<Row> pointsOf(const std::vector<Series>& all, const Plot::Axes& axes) {
    std::vector<Row> rows{{phrase("Run"), axes.x.toStdString(), axes.y.toStdString()}};
    for (const Series& series : all)
        for (qsizetype i = 0; i < series.x.size(); ++i)
            rows.push_back({series.name.toStdString(), QString::number(series.x[i]).toStdString(),
                            QString::number(series.y[i]).toStdString()});
    return rows;
}

} // namespace

ScoreTabs::ScoreTabs(Document& document)
    : m_confusion(new ConfusionView), m_cmc(new Plot(plots::cmcAxes())), m_roc(new Plot(plots::rocAxes())),
      m_bars(new Plot(plots::barAxes())), m_runBars(new Plot(plots::barAxes())),
      m_label(named(new QComboBox, "scoreBy", tr("Label to score by"))),
      m_breakdown(makeTable("breakdown", tr("Scores by label"))),
      m_classes(makeTable("classScores", tr("Scores by class"))),
      m_comparison(makeTable("comparison", tr("Comparison of runs"))),
      m_studies(makeTable("studies", tr("Studies of classifiers and features"))),
      m_runs(new RunList(document, false)), m_map(new MapView), m_protocol(new ProtocolView),
      m_figures{m_confusion, m_cmc, m_roc, m_bars, m_confusion, m_runBars, m_map, m_confusion, m_confusion} {
    named(this, "scoreTabs", tr("Views of the scores"));
    auto* mistakesOnly = new QCheckBox(tr("Only names with mistakes"));
    auto* normalised = named(new QCheckBox(tr("Normalised")), "normalised", tr("Show shares of each row"));
    connect(normalised, &QCheckBox::toggled, m_confusion, &ConfusionView::setNormalised);
    addTab(column({{m_confusion, 1},
                   row({mistakesOnly,
                        normalised,
                        {makeLabel(tr("Click a cell for its walks. The wheel zooms."), "hint"), 1}})},
                  4),
           tr("Confusion"));
    addTab(m_cmc, tr("Ranks (CMC)"));
    addTab(m_roc, tr("ROC"));
    addTab(row({{m_bars, 1}, {column({m_label, m_breakdown}), 1}}, 4), tr("By label"));
    addTab(m_classes, tr("By class"));
    addTab(column({{row({{m_runs, 1}, {m_runBars, 1}}), 2}, {m_comparison, 1}}, 4), tr("Compare runs"));
    addTab(m_map, tr("Map"));
    addTab(m_studies, tr("Studies"));
    addTab(m_protocol, tr("Protocol"));
    connect(mistakesOnly, &QCheckBox::toggled, m_confusion, &ConfusionView::setMistakesOnly);
    connect(m_map, &MapView::frameChosen, this,
            [this, &document] { emit document.inputRequested(m_evaluation->run); });
    connect(m_map, &MapView::frameChosen, &document, &Document::requestPerson);
    connect(&document, &Document::forgot, m_runs, [this] { m_runs->setTicked({}); });
    connect(m_label, &QComboBox::currentIndexChanged, this, &ScoreTabs::showBreakdown);
    connect(m_runs, &RunList::ticksChanged, this, &ScoreTabs::loadOthers);
    connect(&m_worker, &Worker::failed, &document, &Document::failed);
}

void ScoreTabs::setEvaluation(std::shared_ptr<const Evaluation> evaluation) {
    m_evaluation = std::move(evaluation);
    m_confusion->setEvaluation(*m_evaluation);
    m_map->setEvaluation(m_evaluation);
    showRows(m_classes, classTable(*m_evaluation));
    showRows(m_studies, studies());
    setTabVisible(Studies, !m_evaluation->run.studies.empty());
    const auto& crossView = m_evaluation->crossView;
    const bool first = m_protocol->table().empty();
    m_protocol->setTable(crossView ? crossView->table(m_evaluation->run.name) : std::vector<Row>());
    setTabVisible(ProtocolTable, crossView.has_value());
    if (crossView && first && currentIndex() == Confusion)
        setCurrentIndex(ProtocolTable);
    const std::vector<Labels> labels = m_evaluation->probeLabels();
    QStringList names;
    for (const std::string& name : labelNamesOf(labels))
        names.insert(name != m_evaluation->run.split.target && valuesOf(labels, name).size() > 1 ? 0 : names.size(),
                     qs(name));
    setItems(m_label, names);
    showBreakdown();
    showComparison();
}

std::vector<Row> ScoreTabs::studies() const {
    std::vector<Row> all;
    for (const auto& [title, rows] : m_evaluation->run.studies)
        std::ranges::move(studyTable(rows), std::back_inserter(all));
    return all;
}

void ScoreTabs::showBreakdown() {
    const std::string label = m_label->currentText().toStdString();
    m_bars->setBars(plots::byLabel(*m_evaluation, label));
    showRows(m_breakdown, breakdownTable(*m_evaluation, label));
}

void ScoreTabs::compare(const std::vector<Path>& runs) {
    m_runs->setTicked(runs);
    setCurrentIndex(Comparison);
}

std::vector<Row> ScoreTabs::comparison() const {
    const auto all = compared();
    const bool folds = std::ranges::any_of(all, [](const Evaluation* each) { return each->run.split.folds > 1; });
    return folds ? contenderTable(contendersOf(all)) : comparisonTable(all);
}

void ScoreTabs::loadOthers() {
    m_worker.run(
        [runs = m_runs->ticked()](Progress& progress) {
            std::vector<Evaluation> all;
            all.reserve(runs.size());
            for (const Run& run : runs)
                all.emplace_back(run, EvaluateOptions(), progress);
            return all;
        },
        [this](std::vector<Evaluation> others) {
            m_others = std::move(others);
            showComparison();
        });
}

std::vector<const Evaluation*> ScoreTabs::compared() const {
    std::vector all{m_evaluation.get()};
    for (const Evaluation& other : m_others)
        if (other.run.folder != m_evaluation->run.folder)
            all.push_back(&other);
    return all;
}

void ScoreTabs::showComparison() {
    if (!m_evaluation)
        return;
    const auto all = compared();
    m_cmc->setSeries(plots::cmc(all));
    m_roc->setSeries(plots::roc(all));
    std::vector<Plot::Bar> bars;
    for (const Contender& each : contendersOf(all)) {
        if (const auto& crossView = each.folds.front().crossView) {
            for (const auto& [condition, byView, mean] : crossView->conditions)
                bars.push_back({qs(each.name + " " + condition), mean, mean, mean});
            continue;
        }
        const Rate rate = each.rankRate(1);
        bars.push_back({qs(each.name), rate.value, rate.low, rate.high});
    }
    m_runBars->setBars(bars);
    showRows(m_comparison, comparison());
}

std::vector<Row> ScoreTabs::table() const {
    switch (currentIndex()) {
    case Confusion:
        return confusionTable(*m_evaluation);
    case Cmc:
        return pointsOf(plots::cmc(compared()), plots::cmcAxes());
    case Roc:
        return pointsOf(plots::roc(compared()), plots::rocAxes());
    case ByLabel:
        return breakdownTable(*m_evaluation, m_label->currentText().toStdString());
    case Map:
        return m_map->table();
    case Studies:
        return studies();
    case ProtocolTable:
        return m_protocol->table();
    case Classes:
        return classTable(*m_evaluation);
    default:
        return comparison();
    }
}

} // namespace amble
