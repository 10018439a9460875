#pragma once

#include "ui/document/document.h"

#include <QLabel>

namespace amble {

/// Shows the size of a project's cache. It prunes the cache when the project opens, and when a run has gone.
class CacheLabel : public QLabel {
    Q_OBJECT

public:
    explicit CacheLabel(Document& document);

private:
    void refresh();

    Document& m_document;
    std::size_t m_runs;
    bool m_pruned = false;
    QTimer m_pause;
    Worker m_worker;
};

} // namespace amble
