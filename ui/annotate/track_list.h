#pragma once

#include "ui/annotate/player.h"

#include <QTreeWidget>

namespace amble {

/// The video's tracks. A click selects one and goes to it; each can be hidden from view or locked against edits.
class TrackList : public QTreeWidget {
    Q_OBJECT
public:
    enum Column : std::uint8_t { Name, Frames, Hidden, Locked };

    explicit TrackList(Player& player);

private:
    void refresh();

    Player& m_player;
};

} // namespace amble
