#pragma once

#include "ui/annotate/player.h"

#include <QWidget>

class QScrollBar;

namespace amble {

/// Tracks as thin lines, their walks as bars, keyframes as diamonds, and the selected walk's dropped frames as
/// marks.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Player& player);

    void setDropped(std::map<int, Drop> dropped);
    /// The middle of a track's frame.
    [[nodiscard]] QPointF placeOf(int track, int frame) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void fitScrollBar();
    [[nodiscard]] double xOf(double frame) const;
    [[nodiscard]] int frameAt(double x) const;
    [[nodiscard]] double laneHeight() const;
    void drawRuler(QPainter& painter) const;
    void drawTrack(QPainter& painter, int number, const Track& track) const;
    void scrollTo(double first);

    Player& m_player;
    int m_video = 0;
    double m_first = 0; ///< The frames in view.
    double m_count = 1;
    std::map<int, int> m_lanes;
    int m_laneCount = 1;
    QScrollBar* m_scroll; ///< In lanes. It shows where they do not all fit.
    int m_selected = 0;
    std::map<int, Drop> m_dropped;
};

} // namespace amble
