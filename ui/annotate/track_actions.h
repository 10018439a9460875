#pragma once

#include "ui/annotate/player.h"

class QAction;

namespace amble {

class Viewer;

/// The actions that move along tracks and edit them, with CVAT's keys.
class TrackActions : public QObject {
    Q_OBJECT

public:
    /// The actions become those of `page`.
    TrackActions(Player& player, Viewer& viewer, QWidget* page);

    /// The edits that have a button, in order; a null one is a separator.
    [[nodiscard]] const QList<QAction*>& tools() const { return m_tools; }

    /// Gives the widget a menu of the selected track's edits, on a right click.
    void offerMenuOn(QWidget* widget) const;

private:
    using TrackEdit = std::function<void(Annotation&, int track, int frame)>;

    void addNavigation(QWidget* page);
    void addNudges(QWidget* page);
    /// The selected track. With none selected, the only one in the frame is.
    int subject();
    void edit(const QString& title, const TrackEdit& edit);
    void jumpToKeyframe(int direction);
    void cycleTrack(int direction);
    void follow();
    void merge();
    void swapWithNearest();
    void cancel();
    void toggle(bool Player::TrackState::* flag);

    Player& m_player;
    Viewer& m_viewer;
    QList<QAction*> m_tools;
    QList<QAction*> m_others;                     ///< Edits without a button.
    std::optional<std::pair<int, int>> m_merging; ///< The video and track that M was first pressed on.
    Worker m_follower;
};

} // namespace amble
