#include "ui/dataset/review_queue.h"

#include "ui/common/widgets.h"

#include <QPushButton>

namespace amble {

ReviewQueue::ReviewQueue(Document& document)
    : m_document(document), m_summary(makeLabel()), m_table(makeTable("reviewTable", tr("Review queue"))) {
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    QAction* open = makeAction(this, "openFinding", tr("Open in Annotate"), {Qt::Key_O}, [this] { openCurrent(); });
    QAction* accept = makeAction(this, "acceptFinding", tr("Mark as fine"), {Qt::Key_A}, [this] {
        m_document.editWalks(selection(), tr("Mark as fine"),
                             [](Annotation& annotation, const std::vector<int>& numbers) {
                                 for (const int number : numbers)
                                     annotation.walks.at(number).reviewed = true;
                             });
    });
    QAction* exclude = makeAction(this, "excludeFinding", tr("Exclude the walk"), {Qt::Key_X},
                                  [this] { m_document.toggleExcluded(selection()); });
    fill(this, column({row({{m_summary, 1}, makeButton(exclude), makeButton(accept), makeButton(open, "primary")}),
                       m_table},
                      8));
    setFocusProxy(m_table);
    connect(m_table, &QTableView::activated, this, &ReviewQueue::openCurrent);
    connect(&document, &Document::changed, this, &ReviewQueue::invalidate);
    connect(&m_worker, &Worker::failed, m_summary, &QLabel::setText);
}

void ReviewQueue::refresh() {
    m_summary->setText(tr("Checking the walks…"));
    m_worker.run(
        [folder = m_document.folder()](Progress& progress) {
            Project project(folder);
            return reviewProject(project, progress);
        },
        [this](std::vector<Finding> findings) { present(std::move(findings)); });
}

void ReviewQueue::present(std::vector<Finding> findings) {
    const Catalogue& catalogue = m_document.catalogue();
    std::erase_if(findings, [&](const Finding& finding) { return !catalogue.contains(finding.walk); });
    m_findings = std::move(findings);
    const std::map<Doubt, QString> names{
        {Doubt::Conflict, tr("Conflict")},         {Doubt::Duplicate, tr("Duplicate")},
        {Doubt::Swap, tr("Likely identity swap")}, {Doubt::Jump, tr("The box jumps")},
        {Doubt::Weak, tr("Weak detections")},      {Doubt::Short, tr("Short walk")}};
    std::vector<Row> rows{{tr("Problem").toStdString(), tr("Video").toStdString(), tr("Track").toStdString(),
                           tr("Frame").toStdString(), tr("Detail").toStdString()}};
    for (const Finding& finding : m_findings)
        rows.push_back({names.at(finding.doubt).toStdString(), catalogue.videos.at(finding.walk.video).record.name,
                        std::to_string(catalogue.walk(finding.walk).track), std::to_string(finding.frame),
                        finding.detail});
    const int current = std::max(0, m_table->currentIndex().row());
    showRows(m_table, rows);
    m_table->selectRow(std::min(current, int(m_findings.size()) - 1));
    m_summary->setText(m_findings.empty() ? tr("Nothing needs a look. Go on to Train.")
                                          : tr("%n to look at, worst first.", nullptr, int(m_findings.size())));
}

std::vector<WalkId> ReviewQueue::selection() const {
    std::set<WalkId> walks;
    if (m_table->selectionModel())
        for (const QModelIndex& index : m_table->selectionModel()->selectedRows())
            walks.insert(m_findings[index.row()].walk);
    return {walks.begin(), walks.end()};
}

void ReviewQueue::openCurrent() {
    if (!m_table->currentIndex().isValid())
        return;
    if (const Finding& finding = m_findings[m_table->currentIndex().row()];
        m_document.catalogue().contains(finding.walk))
        emit m_document.frameRequested(finding.walk.video, finding.frame,
                                       m_document.catalogue().walk(finding.walk).track);
}

} // namespace amble
