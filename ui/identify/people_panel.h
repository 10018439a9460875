#pragma once

#include "core/workflows/recognition/watch.h"
#include "ui/document/document.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QTableView;
class QTreeWidget;
class QTreeWidgetItem;

namespace amble {

/// Everyone who has been seen, newest first, above the gallery that they can be enrolled in.
class PeoplePanel : public QWidget {
    Q_OBJECT

public:
    /// Its keys become actions of `page`.
    PeoplePanel(Document& document, QWidget* page);

    void clear();
    void see(const std::vector<Watched>& people);
    /// Also names afresh those who have left.
    void setGallery(const Gallery& gallery);
    void select(int number);
    /// Null for nobody. Until the user chooses, it is the newest person who has walked.
    [[nodiscard]] const Watched* selected() const;
    [[nodiscard]] const std::map<int, Watched>& people() const { return m_people; }

signals:
    /// Another person is selected, or more is known of them.
    void selectedChanged();
    void enrolRequested(const QString& name);

protected:
    void changeEvent(QEvent* event) override;

private:
    void present(const Watched& person);

    std::map<int, Watched> m_people;
    std::map<int, QTreeWidgetItem*> m_items;
    bool m_chosen = false;
    QTreeWidget* m_list;
    QComboBox* m_name;
    QAction* m_enrol;
    QTableView* m_gallery;
    QLabel* m_caveat;
    QDoubleSpinBox* m_fpir; ///< In percent.
};

} // namespace amble
