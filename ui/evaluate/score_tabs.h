#pragma once

#include "core/project/table.h"
#include "core/workflows/reports/evaluation.h"
#include "ui/document/document.h"

#include <QTabWidget>

class QComboBox;
class QTableView;

namespace amble {

class ConfusionView;
class Figure;
class MapView;
class Plot;
class ProtocolView;
class RunList;

/// An evaluation's charts and tables, one to a tab, and its comparison with other runs.
class ScoreTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit ScoreTabs(Document& document);

    void setEvaluation(std::shared_ptr<const Evaluation> evaluation);
    /// Ticks these runs and no others, and shows their comparison.
    void compare(const std::vector<Path>& runs);
    [[nodiscard]] ConfusionView* confusion() const { return m_confusion; }
    /// The current tab's chart and table.
    [[nodiscard]] Figure& figure() const { return *m_figures[currentIndex()]; }
    [[nodiscard]] std::vector<Row> table() const;
    /// The evaluation, then those of the runs that are ticked for comparison.
    [[nodiscard]] std::vector<const Evaluation*> compared() const;

private:
    [[nodiscard]] std::vector<Row> studies() const;
    [[nodiscard]] std::vector<Row> comparison() const;
    void showBreakdown();
    void loadOthers();
    void showComparison();

    std::shared_ptr<const Evaluation> m_evaluation;
    std::vector<Evaluation> m_others;
    ConfusionView* m_confusion;
    Plot* m_cmc;
    Plot* m_roc;
    Plot* m_bars;
    Plot* m_runBars;
    QComboBox* m_label;
    QTableView* m_breakdown;
    QTableView* m_classes;
    QTableView* m_comparison;
    QTableView* m_studies;
    RunList* m_runs;
    MapView* m_map;
    ProtocolView* m_protocol;
    std::vector<Figure*> m_figures;
    Worker m_worker;
};

} // namespace amble
