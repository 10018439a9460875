#pragma once

#include <QPainter>

#include <optional>

/// The colours and marks of the presentation, which is dark in either theme.
namespace amble::board {

constexpr QColor ground(16, 17, 20);
constexpr QColor plate(34, 37, 44);
constexpr QColor quiet(176, 182, 192);
constexpr QColor nameColour(38, 208, 150);
constexpr QColor guessColour(230, 159, 0);

/// One line, shortened to fit, at `scale` times the painter's size of letters.
void write(QPainter& painter, const QRectF& area, const QString& text, const QColor& colour,
           int flags = Qt::AlignCenter, double scale = 1);
/// A bar from 0 to 1, with a mark at the threshold.
void drawScore(QPainter& painter, const QRectF& bar, float score, std::optional<float> threshold,
               const QColor& colour);

} // namespace amble::board
