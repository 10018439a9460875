#pragma once

#include "ui/annotate/player.h"

#include <QWidget>

namespace amble {

class Viewer;

/// The workspace for correcting boxes, labelling walks and looking at their regions.
class AnnotatePage : public QWidget {
    Q_OBJECT

public:
    AnnotatePage(Document& document, QAction* import);
    ~AnnotatePage() override;

    /// Shows a frame with a track selected and in close-up.
    void showFrame(int video, int frame, int track);
    Player& player() { return m_player; }

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeTransport(Viewer* viewer, const QList<QAction*>& tools);

    Player m_player;
    Viewer* m_viewer;
};

} // namespace amble
