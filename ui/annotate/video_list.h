#pragma once

#include "ui/annotate/player.h"

#include <QWidget>

class QLineEdit;
class QTableView;

namespace amble {

/// The project's videos. Choosing one opens it at its first walk.
class VideoList : public QWidget {
    Q_OBJECT

public:
    /// Its actions become those of `page`.
    VideoList(Player& player, QWidget* page);

private:
    class Model;

    void refresh();
    void followPlayer();
    void openRow(int row);
    void removeCurrent();

    Player& m_player;
    QLineEdit* m_search;
    QTableView* m_view;
    Model* m_model;
};

} // namespace amble
