#pragma once

#include "ui/dataset/walk_model.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTableView;

namespace amble {

/// The walks as a table or a grid, to filter, sort and label in bulk.
class WalkBrowser : public QWidget {
    Q_OBJECT

public:
    explicit WalkBrowser(Document& document);

    void setFilter(const QString& text);

private:
    [[nodiscard]] std::vector<WalkId> selection() const;
    void applyFilter();
    void showCount();
    void openRow(int row);

    Document& m_document;
    WalkModel* m_model;
    QLineEdit* m_filter;
    QLabel* m_count;
    QTableView* m_table;
};

} // namespace amble
