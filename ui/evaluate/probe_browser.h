#pragma once

#include "core/workflows/reports/evaluation.h"
#include "ui/document/document.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace amble {

class MatchStrip;

/// The test walks behind a figure. The selected one plays in strip().
class ProbeBrowser : public QWidget {
    Q_OBJECT

public:
    explicit ProbeBrowser(Document& document);

    /// Shows the mistakes. The evaluation's snapshot must have its boxes.
    void setEvaluation(std::shared_ptr<const Evaluation> evaluation);
    void showCell(int truth, int named);
    [[nodiscard]] MatchStrip* strip() const { return m_strip; }

private:
    void list(const QString& title, const std::function<bool(const Placing&)>& wanted);
    void showMistakes();
    void play(int row);

    Document& m_document;
    std::shared_ptr<const Evaluation> m_evaluation;
    std::vector<int> m_listed;
    QLabel* m_title;
    QTableView* m_table;
    MatchStrip* m_strip;
};

} // namespace amble
