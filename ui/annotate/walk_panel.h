#pragma once

#include "ui/annotate/filmstrip.h"

#include <QWidget>

class QLabel;

namespace amble {

/// The selected walk and its labels, and the switches for the overlays.
class WalkPanel : public QWidget {
    Q_OBJECT

public:
    /// Its actions become those of `page`.
    WalkPanel(Player& player, QWidget* page);

    void showQuality(const Strip& strip);

signals:
    void wanted();

private:
    QWidget* makeOverlaySwitches(QWidget* page);
    void refresh();

    Player& m_player;
    QLabel* m_title;
    QLabel* m_details;
    QLabel* m_labels;
    QLabel* m_conflict;
    QLabel* m_video;
    QLabel* m_quality;
    QLabel* m_flaw;
};

} // namespace amble
