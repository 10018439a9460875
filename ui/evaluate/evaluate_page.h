#pragma once

#include "core/workflows/reports/evaluation.h"
#include "ui/common/lazy_view.h"
#include "ui/document/document.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QStackedLayout;

namespace amble {

class ProbeBrowser;
class RunBox;
class ScoreTabs;
class Tile;

/// The workspace for reading a run's scores, and for following them back to walks and frames.
class EvaluatePage : public LazyView {
    Q_OBJECT

public:
    EvaluatePage(Document& document, QAction* train);

    void showRun(const Path& folder);
    /// Null until a run has been read.
    [[nodiscard]] const Evaluation* evaluation() const { return m_evaluation.get(); }

protected:
    void refresh() override;

private:
    QWidget* makeExports();
    void listRuns();
    void load();
    void present(std::shared_ptr<const Evaluation> evaluation);
    /// Shows `reason` in place of the scores.
    void withdraw(const QString& reason);
    void showHeadline();
    void checkData();
    void showRemarks();

    Document& m_document;
    QStackedLayout* m_pages;
    RunBox* m_run;
    QComboBox* m_method;
    QLineEdit* m_gallery;
    QLabel* m_remarks;
    std::vector<Tile*> m_tiles;
    ScoreTabs* m_tabs;
    ProbeBrowser* m_probes;
    QWidget* m_results;
    QString m_loaded; ///< The run and options that are showing or on their way.
    std::shared_ptr<const Evaluation> m_evaluation;
    bool m_dataChanged = false;
    Worker m_loader;
    Worker m_checker;
};

} // namespace amble
