#pragma once

#include "ui/document/document.h"
#include "ui/shell/command_list.h"

#include <QWidget>

class QStackedWidget;
class QToolBar;

namespace amble {

/// An open project: its document, and the workspaces with the rail that switches between them.
class Workbench : public QWidget {
    Q_OBJECT

public:
    Workbench(const Path& folder, Project::Mode mode, QAction* import, QAction* extract);
    ~Workbench() override;

    Document& document() { return m_document; }
    /// "annotate", "dataset", "train", "evaluate" or "identify".
    void showWorkspace(const QString& name);
    /// The workspaces' actions, those of the current one first.
    [[nodiscard]] std::vector<CommandList::Entry> commands() const;

private:
    QAction* addPlace(const QString& name, const QString& title);

    Document m_document;
    QToolBar* m_rail;
    QStackedWidget* m_pages;
};

} // namespace amble
