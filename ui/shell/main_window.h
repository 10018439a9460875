#pragma once

#include "ui/shell/workbench.h"

#include <QMainWindow>
#include <QUndoGroup>

namespace amble {

class Notices;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// False, with the cause on show, if it cannot be opened.
    bool openProject(const QString& folder, Project::Mode mode = Project::Mode::Open);
    /// Null while no project is open.
    [[nodiscard]] Workbench* workbench() const { return m_workbench; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QAction* addCommand(QMenu* menu, const QString& name, const QString& text, const QKeySequence& key,
                        const std::function<void()>& onTrigger, const QString& icon = {});
    void addFileMenu();
    void addLanguageMenu(QMenu* parent);
    void addOtherMenus();
    /// Asks first if work is running. False if the user keeps the project open.
    bool closeProject();
    bool createProject();
    void runDemo();
    void openDropped(const QStringList& paths);
    void importVideos(const QStringList& paths);

    void extract();
    void showCommands();
    void note(const QString& message);

    QStackedWidget* m_pages;
    Notices* m_notices;
    Workbench* m_workbench = nullptr;
    QList<QAction*> m_projectActions;
    QList<QWidget*> m_indicators;
    QUndoGroup m_undo;
    JobQueue m_jobs; ///< Work that belongs to no project.
};

/// Gives the application its name, icon and theme. Call it once, before any window is made.
void setUpApplication();

} // namespace amble
