#pragma once

#include "ui/dataset/walk_model.h"
#include "ui/document/clips.h"

#include <QListView>

namespace amble {

/// Walks as moving thumbnails.
class WalkGrid : public QListView {
    Q_OBJECT

public:
    WalkGrid(Document& document, WalkModel& walks);

private:
    class Delegate;

    Clips m_clips;
    QTimer m_ticker;
};

} // namespace amble
