#pragma once

#include "ui/common/lazy_view.h"
#include "ui/document/document.h"

class QComboBox;
class QLabel;
class QTableView;

namespace amble {

/// Counts of walks by class and condition, beside the split and what is wrong with it.
class SplitEditor : public LazyView {
    Q_OBJECT

public:
    explicit SplitEditor(Document& document);

signals:
    void walksRequested(const QString& filter);

protected:
    void refresh() override;

private:
    void showCounts(const SplitItems& items, const Split& split);
    void showCell(const QModelIndex& cell);

    Document& m_document;
    QComboBox* m_by;
    QLabel* m_summary;
    QLabel* m_remarks;
    QTableView* m_counts;
};

} // namespace amble
