#pragma once

#include "core/vision/regions/walk_quality.h"
#include "ui/annotate/player.h"

#include <QWidget>

namespace amble {

/// One walk's regions as pictures.
struct Strip {
    /// `gain` makes the colours of flow stronger.
    static Strip of(const Regions& regions, const RegionFormat& format, float gain);

    struct Cell {
        int frame = 0;
        QImage picture; ///< Null for a dropped frame.
        Drop reason = Drop::Trimmed;
    };
    std::vector<Cell> cells;
    QImage energy; ///< The mean silhouette, where there is one.
    QString shape;
    std::map<int, Drop> dropped;
    bool mirrored = false;
    std::vector<int> frames; ///< Of each step.
    WalkQuality quality;
};

/// Shows a strip with the player's frame in the middle. A click goes to a frame.
class Filmstrip : public QWidget {
    Q_OBJECT

public:
    explicit Filmstrip(Player& player);

    /// `message` shows while the strip has no cells.
    void setStrip(Strip strip, const QString& message = {});
    [[nodiscard]] const Strip& strip() const { return m_strip; }
    [[nodiscard]] const QString& message() const { return m_message; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] int current() const;
    [[nodiscard]] QRectF placeOf(int offset) const;

    Player& m_player;
    Strip m_strip;
    double m_aspect = 0.7;
    QString m_message;
};

} // namespace amble
