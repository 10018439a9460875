#pragma once

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace amble {

/// Every action with its keys, to search and run.
class CommandList : public QDialog {
    Q_OBJECT

public:
    struct Entry {
        QString place;
        QAction* action = nullptr;
    };
    CommandList(QWidget* parent, std::vector<Entry> entries);

signals:
    void chosen(QAction* action);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void filter();
    void choose();

    std::vector<Entry> m_entries;
    QLineEdit* m_search;
    QTreeWidget* m_list;
};

} // namespace amble
