#pragma once

#include "core/workflows/recognition/watcher.h"

#include <QCoreApplication>
#include <QImage>

class QPainter;

namespace amble {

/// One walker in the presentation: their name, what is seen of them, and their best matches with the scores. It
/// arranges these to fill whatever shape it is given.
struct WalkerCard {
    Q_DECLARE_TR_FUNCTIONS(WalkerCard)
public:
    static constexpr int mostMatches = 3;

    void draw(QPainter& painter, const QRectF& card) const;

    const Watched& person;
    QImage camera;
    QImage outline; ///< It and `movement` are null where the run's regions lack them.
    QImage movement;
    std::vector<QImage> matches; ///< A picture for each of the first of the verdict's matches.

private:
    void drawSeen(QPainter& painter, const QRectF& area, bool withCamera) const;
    void drawMatches(QPainter& painter, const QRectF& area) const;
};

} // namespace amble
