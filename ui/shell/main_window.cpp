#include "ui/shell/main_window.h"

#include "core/vision/runtime/opencv_setup.h"
#include "core/workflows/training/demo.h"
#include "ui/common/wheel_guard.h"

#include "core/system/files.h"
#include "ui/common/language.h"
#include "ui/common/post.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/dataset/import_dialog.h"
#include "ui/document/model_offer.h"
#include "ui/shell/cache_label.h"
#include "ui/shell/job_indicator.h"
#include "ui/shell/notices.h"
#include "ui/shell/welcome_page.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabWidget>

#include <clocale>

namespace amble {
namespace {

/// Brings a widget to the front of every stack and tab that it lies in.
void reveal(QWidget* widget) {
    for (; widget && widget->parentWidget(); widget = widget->parentWidget())
        if (auto* stack = qobject_cast<QStackedWidget*>(widget->parentWidget())) {
            if (auto* tabs = qobject_cast<QTabWidget*>(stack->parentWidget()))
                tabs->setCurrentWidget(widget);
            else
                stack->setCurrentWidget(widget);
        }
}

} // namespace

void setUpApplication() {
    std::setlocale(LC_NUMERIC, "C"); // Qt has set it to the user's, under which libraries misread 0.5
    setUpOpenCv();
    QApplication::setOrganizationName("amble");
    QApplication::setApplicationName("amble");
    QApplication::setApplicationDisplayName("Amble");
    installLanguage();
    guardFieldsFromWheel();
    QApplication::setDesktopFileName("amble");
    QApplication::setWindowIcon(icon("amble"));
    applyTheme(Theme(QSettings().value("theme").toInt()));
}

MainWindow::MainWindow() : m_pages(new QStackedWidget), m_notices(new Notices) {
    addFileMenu();
    addOtherMenus();
    auto* welcome = new WelcomePage(findChild<QAction*>("namePeople"), findChild<QAction*>("newProject"),
                                    findChild<QAction*>("openProject"), findChild<QAction*>("demo"));
    m_pages->addWidget(welcome);
    QWidget* content = column({{m_pages, 1}, m_notices});
    content->layout()->setSpacing(0);
    setCentralWidget(content);
    statusBar()->addPermanentWidget(new JobIndicator(m_jobs));
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setMinimumHeight(30); // as tall with a job as without, so that nothing jumps
    setAcceptDrops(true);
    connect(
        welcome, &WelcomePage::projectChosen, this, [this](const QString& folder) { openProject(folder); },
        Qt::QueuedConnection);
    connect(&m_jobs, &JobQueue::noted, this, &MainWindow::note);
    connect(&m_jobs, &JobQueue::failed, m_notices, &Notices::warn);
    closeProject();
    if (!restoreGeometry(QSettings().value("layout/window").toByteArray()))
        resize(QSize(1440, 860).boundedTo(screen()->availableSize() - QSize(8, 40)));
}

MainWindow::~MainWindow() {
    m_undo.disconnect();
    qDeleteAll(m_indicators);
    delete m_workbench;
}

bool MainWindow::closeProject() {
    if (m_workbench && (m_workbench->document().jobs().busy() || m_workbench->document().trainings().busy()) &&
        QMessageBox::question(this, tr("Work is running"),
                              tr("Stop it and close the project? Extraction and training can be resumed later.")) !=
            QMessageBox::Yes)
        return false;
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(std::exchange(m_indicators, {}));
    delete std::exchange(m_workbench, nullptr);
    for (QAction* action : std::as_const(m_projectActions))
        action->setEnabled(false);
    setWindowTitle({});
    return true;
}

bool MainWindow::openProject(const QString& folder, Project::Mode mode) {
    if (folder.isEmpty() || !closeProject())
        return false;
    try {
        m_workbench =
            new Workbench(fromQt(folder), mode, findChild<QAction*>("import"), findChild<QAction*>("extract"));
    } catch (const std::exception& failure) {
        m_notices->warn(QString::fromUtf8(failure.what()));
        return false;
    }
    Document& document = m_workbench->document();
    connect(&document, &Document::noted, this, &MainWindow::note);
    connect(&document, &Document::failed, m_notices, &Notices::warn);
    connect(&document, &Document::reminded, m_notices, &Notices::warn);
    m_undo.addStack(&document.undoStack());
    m_undo.setActiveStack(&document.undoStack());
    for (JobQueue* queue : {&document.jobs(), &document.trainings()})
        statusBar()->addPermanentWidget(m_indicators.emplace_back(new JobIndicator(*queue)));
    statusBar()->addPermanentWidget(m_indicators.emplace_back(new CacheLabel(document)));
    for (QAction* action : std::as_const(m_projectActions))
        action->setEnabled(true);
    m_notices->hide();
    m_pages->setCurrentIndex(m_pages->addWidget(m_workbench));
    m_workbench->showWorkspace({});
    WelcomePage::remember(toQt(document.folder()));
    setWindowTitle(toQt(document.folder().filename()));
    return true;
}

bool MainWindow::createProject() {
    return openProject(QFileDialog::getSaveFileName(this, tr("Name the new project's folder"), "gait-project", {},
                                                    nullptr, QFileDialog::DontConfirmOverwrite),
                       Project::Mode::OpenOrCreate);
}

void MainWindow::runDemo() {
    if (m_jobs.busy())
        return;
    m_jobs.add(tr("Making the demo"), [this](Progress& progress) {
        const Path folder = defaultDemoFolder();
        if (!Project::existsIn(folder) || std::ranges::none_of(Run::all(Project(folder)), &Run::finished))
            amble::runDemo(folder, {}, progress);
        return [this, folder] { openProject(toQt(folder)); };
    });
}

void MainWindow::importVideos(const QStringList& paths) {
    auto* dialog = new ImportDialog(this, paths);
    connect(dialog, &ImportDialog::chosen, m_workbench, [this](const ImportPlan& plan, bool thenExtract) {
        m_workbench->document().startImport(plan);
        if (thenExtract)
            extract();
    });
    dialog->open();
}

void MainWindow::extract() {
    Document& document = m_workbench->document();
    withDefaultModels(m_workbench, document, [&document] { document.startExtraction({}); });
}

void MainWindow::showCommands() {
    std::vector<CommandList::Entry> entries =
        m_workbench ? m_workbench->commands() : std::vector<CommandList::Entry>();
    for (QAction* action : actions())
        entries.push_back({{}, action});
    auto* list = new CommandList(this, std::move(entries));
    // Queued, so that the list has closed and given back the focus.
    connect(
        list, &CommandList::chosen, this,
        [](QAction* action) {
            reveal(qobject_cast<QWidget*>(action->parent()));
            action->trigger();
        },
        Qt::QueuedConnection);
    list->open();
}

void MainWindow::note(const QString& message) {
    m_notices->record(message);
    statusBar()->showMessage(message, 12'000);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings().setValue("layout/window", saveGeometry());
    event->setAccepted(closeProject());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    // Later, so that the program that the files came from is not kept waiting by a dialog.
    post(this, [this, paths] { openDropped(paths); });
}

void MainWindow::openDropped(const QStringList& paths) {
    if (paths.size() == 1 && Project::existsIn(fromQt(paths.first())))
        openProject(paths.first());
    else if (m_workbench || createProject())
        importVideos(paths);
}

} // namespace amble
