#pragma once

#include <QWidget>

class QListWidget;

namespace amble {

/// What shows while no project is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage(QAction* name, QAction* create, QAction* open, QAction* demo);

    /// Puts a project at the top of the recent ones.
    static void remember(const QString& folder);

signals:
    void projectChosen(const QString& folder);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QListWidget* m_recent;
    QWidget* m_recentSection;
};

} // namespace amble
