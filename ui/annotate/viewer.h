#pragma once

#include "ui/annotate/player.h"

#include <QWidget>

namespace amble {

/// The frame with its overlays. Boxes are selected, moved, resized and drawn here.
class Viewer : public QWidget {
    Q_OBJECT

public:
    explicit Viewer(Player& player);

    void zoomBy(double factor);
    void fit();
    /// Zooms in on the selected person, if they are small.
    void closeUp();
    /// While drawing, a drag makes a box.
    void setDrawing(bool drawing);
    /// Boxes that a detector would find in one frame with settings that have not run yet.
    void setPreview(int frame, std::vector<Detection> detections);
    /// A line that says what the next click or key does; empty for none.
    void setPrompt(const QString& prompt);
    /// From the frame's pixels to this widget's.
    [[nodiscard]] QTransform view() const;

signals:
    void painted(int frame);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Drag {
        int track = 0; ///< 0 while panning or drawing.
        int frame = 0;
        Qt::Edges edges; ///< Those that move; all four move the box.
        QPointF start;
        QRectF original;
        QRectF rect;
        bool moved = false;
    };

    /// The track under a point and the edges that a drag there would move.
    [[nodiscard]] std::pair<int, Qt::Edges> grip(QPointF point) const;
    void zoomAt(QPointF point, double factor);
    void drawTracks(QPainter& painter) const;
    void commit(const Drag& drag);

    Player& m_player;
    int m_video = 0;
    double m_zoom = 1;
    QPointF m_pan;
    bool m_drawing = false;
    std::optional<Drag> m_drag;
    std::optional<QPointF> m_pointer;
    std::pair<int, std::vector<Detection>> m_preview;
    QString m_prompt;
};

} // namespace amble
