#include "ui/document/run_list.h"

#include "core/system/files.h"
#include "core/workflows/reports/score_tables.h"
#include "ui/common/widgets.h"

#include <QHeaderView>

#include <ranges>

namespace amble {

RunList::RunList(Document& document, bool queued) : m_document(document), m_queued(queued) {
    named(this, queued ? "trainRuns" : "compareRuns", tr("Runs"));
    setHeaderLabels({tr("Run"), tr("Recipe"), tr("Predicts"), tr("Tested on"), tr("Time"), tr("State")});
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    setRootIsDecorated(false);
    connect(&document, &Document::runsChanged, this, &RunList::refresh);
    connect(&document.trainings(), &JobQueue::changed, this, &RunList::refresh);
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        if (const Path folder = fromQt(item->data(0, Qt::UserRole).toString()); item->checkState(0) == Qt::Checked)
            m_ticked.insert(folder);
        else
            m_ticked.erase(folder);
        emit ticksChanged();
    });
    refresh();
}

void RunList::refresh() {
    QVariant current = currentItem() ? currentItem()->data(0, Qt::UserRole) : QVariant();
    if (std::ranges::contains(m_document.runs(), m_toSelect, &Run::folder))
        current = toQt(std::exchange(m_toSelect, {}));
    clear();
    for (const QString& title : m_queued ? m_document.trainings().waiting() : QStringList())
        addTopLevelItem(new QTreeWidgetItem({title, {}, {}, {}, {}, tr("Waiting")}));
    for (const Run& run : m_document.runs() | std::views::reverse) {
        if (!m_queued && (!run.finished || run.meanAveragePrecision || !run.split.tests()))
            continue;
        const QString unfinished = run.folder == m_active ? tr("Training") : tr("Stopped");
        const QString finished = run.meanAveragePrecision
                                     ? tr("Finished, mAP %1").arg(*run.meanAveragePrecision, 0, 'f', 2)
                                     : tr("Finished");
        auto* item =
            new QTreeWidgetItem({qs(run.name), qs(run.recipe), qs(run.split.target), qs(describe(run.split)),
                                 qs(describeDuration(run.seconds)), run.finished ? finished : unfinished});
        item->setData(0, Qt::UserRole, toQt(run.folder));
        item->setCheckState(0, m_ticked.contains(run.folder) ? Qt::Checked : Qt::Unchecked);
        addTopLevelItem(item);
        if (item->data(0, Qt::UserRole) == current)
            setCurrentItem(item);
    }
    if (!currentItem())
        setCurrentItem(topLevelItem(0));
}

std::vector<Run> RunList::ticked() const {
    std::vector<Run> runs;
    std::ranges::copy_if(m_document.runs(), std::back_inserter(runs),
                         [&](const Run& run) { return m_ticked.contains(run.folder); });
    return runs;
}

void RunList::setTicked(const std::vector<Path>& folders) {
    m_ticked = {folders.begin(), folders.end()};
    refresh();
    emit ticksChanged();
}

std::optional<Run> RunList::currentRun() const {
    for (const Run& run : m_document.runs())
        if (currentItem() && currentItem()->data(0, Qt::UserRole) == toQt(run.folder))
            return run;
    return {};
}

int RunList::currentWaiting() const {
    return currentItem() && !currentItem()->data(0, Qt::UserRole).isValid() ? indexOfTopLevelItem(currentItem())
                                                                            : -1;
}

void RunList::setActive(const Path& folder) {
    if (std::exchange(m_active, folder) == folder)
        return;
    if (!folder.empty())
        m_toSelect = folder;
    refresh();
}

} // namespace amble
