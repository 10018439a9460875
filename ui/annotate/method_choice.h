#pragma once

#include "ui/annotate/player.h"

#include <QWidget>

namespace amble {

/// Chooses the source of silhouettes and the flow method, for the project and for the open video. A choice is
/// stored at once, and can be undone.
class MethodChoice : public QWidget {
    Q_OBJECT
public:
    explicit MethodChoice(Player& player);
};

} // namespace amble
