#include "ui/shell/workbench.h"

#include "ui/annotate/annotate_page.h"
#include "ui/common/widgets.h"
#include "ui/dataset/dataset_page.h"
#include "ui/evaluate/evaluate_page.h"
#include "ui/identify/identify_page.h"
#include "ui/train/train_page.h"

#include <QSettings>
#include <QStackedWidget>
#include <QToolBar>

namespace amble {

Workbench::Workbench(const Path& folder, Project::Mode mode, QAction* import, QAction* extract)
    : m_document(folder, mode), m_rail(named(new QToolBar, "rail", tr("Workspaces"))), m_pages(new QStackedWidget) {
    ExtractionSettings::of(m_document.project()); // throws now, before any widget depends on the document
    m_rail->setOrientation(Qt::Vertical);
    m_rail->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    m_rail->setIconSize({24, 24});
    m_rail->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    addPlace("annotate", tr("Annotate"));
    addPlace("dataset", tr("Dataset"));
    QAction* goToTrain = addPlace("train", tr("Train"));
    addPlace("evaluate", tr("Evaluate"));
    addPlace("identify", tr("Identify"));
    m_rail->addSeparator();
    m_rail->addActions({import, extract});

    auto* annotate = new AnnotatePage(m_document, import);
    auto* train = new TrainPage(m_document);
    auto* evaluate = new EvaluatePage(m_document, goToTrain);
    for (QWidget* page : std::initializer_list<QWidget*>{annotate, new DatasetPage(m_document, import, extract),
                                                         train, evaluate, new IdentifyPage(m_document)})
        m_pages->addWidget(page);
    QWidget* content = row({m_rail, {m_pages, 1}});
    content->layout()->setSpacing(0);
    fill(this, content);

    const auto mark = [this](int page) {
        for (int i = 0; i < m_pages->count(); ++i)
            m_rail->actions()[i]->setChecked(i == page);
    };
    connect(m_pages, &QStackedWidget::currentChanged, this, mark);
    connect(m_rail, &QToolBar::actionTriggered, this, [this, mark] { mark(m_pages->currentIndex()); });
    connect(&m_document, &Document::frameRequested, this, [this, annotate](int video, int frame, int track) {
        showWorkspace("annotate");
        annotate->showFrame(video, frame, track);
    });
    connect(train, &TrainPage::scoresRequested, this, [this, evaluate](const Path& run) {
        evaluate->showRun(run);
        showWorkspace("evaluate");
    });
    mark(0);
    const QString ifEmpty = Enrolments(m_document.project()).all().empty() ? "annotate" : "identify";
    showWorkspace(m_document.catalogue().videos.empty() ? ifEmpty
                                                        : QSettings().value("layout/workspace").toString());
}

Workbench::~Workbench() {
    // The workspaces use the document, which as a member would go first.
    m_pages->disconnect(this);
    delete m_pages;
}

QAction* Workbench::addPlace(const QString& name, const QString& title) {
    const auto key = Qt::Key(Qt::Key_1 + m_rail->actions().size());
    QAction* action = makeAction(
        this, name, tr("Go to %1").arg(title), {Qt::CTRL | key}, [this, name] { showWorkspace(name); }, name);
    action->setIconText(title);
    action->setCheckable(true);
    m_rail->addAction(action);
    return action;
}

void Workbench::showWorkspace(const QString& name) {
    for (int i = 0; i < m_pages->count(); ++i)
        if (m_rail->actions()[i]->objectName() == name) {
            m_pages->setCurrentIndex(i);
            QSettings().setValue("layout/workspace", name);
        }
    m_pages->currentWidget()->setFocus();
}

std::vector<CommandList::Entry> Workbench::commands() const {
    std::vector<CommandList::Entry> entries;
    for (int step = 0; step < m_pages->count(); ++step) {
        const int page = (m_pages->currentIndex() + step) % m_pages->count();
        for (QAction* action : m_pages->widget(page)->findChildren<QAction*>())
            if (action->property("command").toBool())
                entries.push_back({m_rail->actions()[page]->iconText(), action});
    }
    for (QAction* action : actions())
        entries.push_back({{}, action});
    return entries;
}

} // namespace amble
