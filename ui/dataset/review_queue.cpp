#include "ui/dataset/review_queue.h"

#include "core/workflows/curation/label_advice.h"
#include "ui/common/widgets.h"

#include <QPushButton>

#include <ranges>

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
        [this](std::vector<Finding> findings) {
            m_ofBoxes = std::move(findings);
            // Checking the labels takes seconds, so the rest shows first, with the last doubts that still hold.
            std::erase_if(m_ofLabels, [&](const auto& doubt) {
                const Catalogue& now = m_document.catalogue();
                const WalkId id = doubt.first.walk;
                return !now.contains(id) || now.walk(id).reviewed || now.walk(id).excluded ||
                       labelOf(now.labels(id), "person") != doubt.second;
            });
            checkLabels();
            present();
        });
}

void ReviewQueue::checkLabels() {
    m_worker.run(
        [folder = m_document.folder()](Progress& progress) {
            Project project(folder);
            return doubtLabels(project, progress);
        },
        [this](const std::vector<Finding>& doubts) {
            m_ofLabels.clear();
            for (const Finding& doubt : doubts)
                if (m_document.catalogue().contains(doubt.walk))
                    m_ofLabels.emplace_back(doubt, labelOf(m_document.catalogue().labels(doubt.walk), "person"));
            present();
        });
}

void ReviewQueue::present() {
    const auto doubts = m_ofLabels | std::views::keys;
    std::vector<Finding> findings = worstFirst(m_ofBoxes, {doubts.begin(), doubts.end()});
    const Catalogue& catalogue = m_document.catalogue();
    std::erase_if(findings, [&](const Finding& finding) { return !catalogue.contains(finding.walk); });
    // The selection stays on its finding, if that is still there.
    int current = std::max(0, m_table->currentIndex().row());
    if (current > 0 && current < std::ssize(m_findings)) {
        const auto identity = [](const Finding& finding) { return std::pair(finding.walk, finding.doubt); };
        if (const auto same = std::ranges::find(findings, identity(m_findings[current]), identity);
            same != findings.end())
            current = int(same - findings.begin());
    }
    m_findings = std::move(findings);
    const std::map<Doubt, QString> names{
        {Doubt::Conflict, tr("Conflict")},         {Doubt::Duplicate, tr("Duplicate")},
        {Doubt::Swap, tr("Likely identity swap")}, {Doubt::Jump, tr("The box jumps")},
        {Doubt::Weak, tr("Weak detections")},      {Doubt::Short, tr("Short walk")},
        {Doubt::Label, tr("Likely wrong label")},  {Doubt::Poor, tr("Too poor to name")}};
    std::vector<Row> rows{{tr("Problem").toStdString(), tr("Video").toStdString(), tr("Track").toStdString(),
                           tr("Frame").toStdString(), tr("Detail").toStdString()}};
    for (const Finding& finding : m_findings)
        rows.push_back({names.at(finding.doubt).toStdString(), catalogue.videos.at(finding.walk.video).record.name,
                        std::to_string(catalogue.walk(finding.walk).track), std::to_string(finding.frame),
                        finding.detail});
    showRows(m_table, rows);
    m_table->selectRow(std::min(current, int(m_findings.size()) - 1));
    m_summary->setText(m_findings.empty() ? tr("Nothing needs a look. Go on to Train.")
                                          : tr("%n to look at, worst first.", nullptr, int(m_findings.size())));
    if (m_worker.busy())
        m_summary->setText(m_summary->text() + ' ' + tr("Checking the labels…"));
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
