#pragma once

#include "core/workflows/library/import_plan.h"
#include "ui/common/worker.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QTableView;

namespace amble {

/// Chooses what to import, and shows the labels that each video would get before anything is stored.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(QWidget* parent, const QStringList& paths);

signals:
    void chosen(const amble::ImportPlan& plan, bool thenExtract);

private:
    QWidget* makeForm();
    void add(const QStringList& paths);
    void preview();
    void present(ImportPlan plan);

    std::vector<Path> m_paths;
    QLabel* m_sources;
    QLineEdit* m_pattern;
    QComboBox* m_layout;
    QLineEdit* m_table;
    QDoubleSpinBox* m_fps;
    QTableView* m_preview;
    QLabel* m_notes;
    QCheckBox* m_extract;
    QPushButton* m_import;
    ImportPlan m_plan;
    Worker m_worker;
};

} // namespace amble
