// The part of MainWindow that builds its menus.

#include "core/methods/first_use.h"
#include "core/methods/model_store.h"
#include "ui/common/language.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/forget_dialog.h"
#include "ui/shell/exchange_dialogs.h"
#include "ui/shell/main_window.h"
#include "ui/shell/notices.h"

#include <QActionGroup>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>

namespace amble {

QAction* MainWindow::addCommand(QMenu* menu, const QString& name, const QString& text, const QKeySequence& key,
                                const std::function<void()>& onTrigger, const QString& icon) {
    QAction* action =
        makeAction(this, name, text, key.isEmpty() ? QList<QKeySequence>() : QList{key}, onTrigger, icon);
    menu->addAction(action);
    return action;
}

void MainWindow::addFileMenu() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    addCommand(
        file, "namePeople", tr("Name people in my videos…"), {},
        [this] {
            if (m_workbench || createProject())
                m_workbench->showWorkspace("identify");
        },
        "identify");
    addCommand(
        file, "newProject", tr("New project…"), QKeySequence::New,
        [this] {
            if (createProject())
                importVideos({});
        },
        "new");
    addCommand(
        file, "openProject", tr("Open a project…"), QKeySequence::Open,
        [this] { openProject(QFileDialog::getExistingDirectory(this, tr("Open a project"))); }, "open");
    addCommand(file, "demo", tr("Try the demo"), {}, [this] { runDemo(); }, "play");
    file->addSeparator();
    m_projectActions = {
        addCommand(
            file, "import", tr("Import videos…"), Qt::CTRL | Qt::Key_I, [this] { importVideos({}); }, "import"),
        addCommand(
            file, "extract", tr("Extract the walks"), Qt::CTRL | Qt::Key_E, [this] { extract(); }, "search"),
        addCommand(file, "stopJob", tr("Stop importing or extracting"), {},
                   [this] { m_workbench->document().jobs().stop(); }),
        addCommand(file, "importBoxes", tr("Import boxes from another tool…"), {},
                   [this] { askWhichBoxes(this, m_workbench->document()); }),
        addCommand(
            file, "export", tr("Export for another tool…"), {},
            [this] { askWhatToExport(this, m_workbench->document()); }, "export"),
        addCommand(file, "importModel", tr("Import a model…"), {},
                   [this] { askWhichModel(this, m_workbench->document()); }),
        addCommand(file, "closeProject", tr("Close the project"), Qt::CTRL | Qt::Key_W, [this] { closeProject(); }),
    };
    m_projectActions[0]->setIconText(tr("Import"));
    m_projectActions[1]->setIconText(tr("Extract"));
    file->addSeparator();
    addCommand(file, "getModels", tr("Download the detector and the mask network"), {}, [this] {
        m_jobs.add(tr("Downloading"), [this](Progress& progress) {
            for (const std::string& model : missingDefaultModels())
                installModel(model, {}, progress);
            return [this] {
                note(tr("Both are installed. A project that was extracted before can choose them under Extraction, "
                        "in Annotate."));
            };
        });
    });
    addCommand(file, "quit", tr("Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

void MainWindow::addLanguageMenu(QMenu* parent) {
    QMenu* menu = parent->addMenu(tr("Language"));
    auto* group = new QActionGroup(this);
    for (const Language& language : QList<Language>{{"", tr("Language of the system")}} + languages()) {
        const bool byModel = !language.code.isEmpty() && language.code != "en";
        QAction* action = group->addAction(addCommand(
            menu, "language_" + language.code,
            byModel ? tr("%1 (model-translated)").arg(language.ownName) : language.ownName, {}, [this, language] {
                QSettings().setValue("language", language.code);
                note(tr("The language changes when Amble next starts."));
            }));
        action->setCheckable(true);
        action->setChecked(QSettings().value("language").toString() == language.code);
    }
}

void MainWindow::addOtherMenus() {
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = m_undo.createUndoAction(this, tr("Undo:"));
    QAction* redo = m_undo.createRedoAction(this, tr("Redo:"));
    undo->setShortcut(QKeySequence::Undo);
    undo->setIcon(icon("undo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    redo->setIcon(icon("redo"));
    addActions({undo, redo});
    edit->addActions({undo, redo});
    edit->addSeparator();
    m_projectActions << addCommand(
        edit, "forget", tr("Forget a person…"), {}, [this] { askWhomToForget(this, m_workbench->document()); },
        "delete");

    QMenu* view = menuBar()->addMenu(tr("&View"));
    auto* themes = new QActionGroup(this);
    for (const auto& [theme, text] :
         {std::pair(Theme::System, tr("Theme of the system")), std::pair(Theme::Light, tr("Light theme")),
          std::pair(Theme::Dark, tr("Dark theme"))}) {
        QAction* action = themes->addAction(addCommand(view, {}, text, {}, [theme] {
            QSettings().setValue("theme", int(theme));
            applyTheme(theme);
        }));
        action->setCheckable(true);
        action->setChecked(QSettings().value("theme").toInt() == int(theme));
    }
    view->addSeparator();
    addLanguageMenu(view);
    addCommand(view, "fullScreen", tr("Full screen"), Qt::Key_F11,
               [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    addCommand(view, "messages", tr("All messages"), {}, [this] { m_notices->showHistory(); });
    addCommand(view, "dismissError", tr("Dismiss the error"), Qt::SHIFT | Qt::Key_Escape,
               [this] { m_notices->hide(); });

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    addCommand(
        help, "commands", tr("Commands and keys…"), Qt::CTRL | Qt::Key_K, [this] { showCommands(); }, "search");
    addCommand(help, "about", tr("About Amble"), {}, [this] {
        QMessageBox::about(
            this, tr("About Amble"),
            tr("Amble recognises people by their walk.\n\nIt is free software under the GNU General Public "
               "License, version 3 or later, and comes with no warranty."));
    });
}

} // namespace amble
