#pragma once

#include "ui/document/document.h"

#include <QWidget>

namespace amble {

/// The workspace for all the walks at once: browsing, counting, splitting and reviewing.
class DatasetPage : public QWidget {
    Q_OBJECT

public:
    DatasetPage(Document& document, QAction* import, QAction* extract);
};

} // namespace amble
