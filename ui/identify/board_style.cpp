#include "ui/identify/board_style.h"

namespace amble::board {

void write(QPainter& painter, const QRectF& area, const QString& text, const QColor& colour, int flags,
           double scale) {
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(int(font.pixelSize() * scale));
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(area, flags, painter.fontMetrics().elidedText(text, Qt::ElideRight, int(area.width())));
    painter.restore();
}

void drawScore(QPainter& painter, const QRectF& bar, float score, std::optional<float> threshold,
               const QColor& colour) {
    painter.fillRect(bar, plate.lighter(170));
    painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * std::clamp(score, 0.F, 1.F), bar.height())),
                     colour);
    if (const double half = std::max(1.0, bar.height() / 8); threshold)
        painter.fillRect(QRectF(bar.left() + bar.width() * std::clamp(*threshold, 0.F, 1.F) - half,
                                bar.top() - 3 * half, 2 * half, bar.height() + 6 * half),
                         Qt::white);
}

} // namespace amble::board
