#include "ui/shell/cache_label.h"

#include "core/workflows/extraction/cache_upkeep.h"

#include <QLocale>

namespace amble {

CacheLabel::CacheLabel(Document& document) : m_document(document), m_runs(document.runs().size()) {
    setObjectName("cacheSize");
    setProperty("role", "hint");
    setContentsMargins(8, 0, 8, 0);
    setToolTip(tr("Data that Amble can compute again. What nothing uses any more is dropped."));
    m_pause.setSingleShot(true);
    m_pause.setInterval(2000);
    m_pause.callOnTimeout(this, &CacheLabel::refresh);
    for (const JobQueue* queue : {&document.jobs(), &document.trainings()})
        connect(queue, &JobQueue::changed, &m_pause, qOverload<>(&QTimer::start));
    connect(&document, &Document::runsChanged, this, [this] {
        if (std::exchange(m_runs, m_document.runs().size()) > m_document.runs().size()) {
            m_pruned = false;
            m_pause.start();
        }
    });
    m_pause.start();
}

void CacheLabel::refresh() {
    m_worker.run(
        [folder = m_document.folder(), pruned = m_pruned](Progress& progress) {
            Project project(folder);
            return pruned ? measureCache(project, progress) : pruneCache(project, progress).kept;
        },
        [this](std::uintmax_t bytes) {
            m_pruned = true;
            setText(tr("Cache: %1").arg(locale().formattedDataSize(qint64(bytes), 1, QLocale::DataSizeSIFormat)));
        });
}

} // namespace amble
