#pragma once

#include "ui/annotate/player.h"

class QPainter;

/// What the viewer draws over a frame. `view` maps the frame's pixels to the widget's.
namespace amble::overlays {

/// Solid for a detection, dashed for a carried box, and heavy for a keyframe.
void drawBox(QPainter& painter, const QRectF& rect, const QColor& colour, Origin origin);
/// Draws name tags so that none covers another: one that would is moved up or down, with a line to its box.
class Tags {
public:
    /// Returns where the tag went.
    QRectF draw(QPainter& painter, QPointF corner, const QString& text, const QColor& plate);

private:
    std::vector<QRectF> m_taken;
};

/// The shot's silhouettes and flow.
void drawRegions(QPainter& painter, const QTransform& view, const Shot& shot, const Overlays& options);
/// The key to the flow's colours, in a square.
void drawWheel(QPainter& painter, const QRectF& place);
/// White text on a dark plate whose bottom left is at `corner`.
void drawTag(QPainter& painter, QPointF corner, const QString& text, const QColor& plate = QColor(0, 0, 0, 170));

std::optional<cv::Point2f> flowAt(const Shot& shot, QPointF point);

} // namespace amble::overlays
