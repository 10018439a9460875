#include "ui/identify/walker_card.h"

#include "core/vision/imaging/clip.h"
#include "ui/common/widgets.h"
#include "ui/identify/board_style.h"
#include "ui/identify/live_picture.h"

namespace amble {

using namespace board;

namespace {

constexpr double clipShape = double(clipWidth) / clipHeight;

/// The `place`th of `count` equal columns.
QRectF columnOf(const QRectF& area, int place, int count) {
    const double pitch = area.width() / count;
    return {area.left() + place * pitch, area.top(), pitch, area.height()};
}

/// Draws a picture as large as it fits in `cell` with `spare` left beneath, and returns where.
QRectF drawTile(QPainter& painter, const QRectF& cell, double spare, const QImage& picture) {
    const double tall = std::min(cell.height() - spare, 0.95 * cell.width() / clipShape);
    const QRectF frame(cell.center().x() - tall * clipShape / 2, cell.center().y() - (tall + spare) / 2,
                       tall * clipShape, tall);
    painter.fillRect(frame, Qt::black);
    QRectF inside({}, QSizeF(picture.size()).scaled(frame.size(), Qt::KeepAspectRatio));
    inside.moveCenter(frame.center());
    painter.drawImage(inside, picture);
    return frame;
}

} // namespace

void WalkerCard::drawSeen(QPainter& painter, const QRectF& area, bool withCamera) const {
    const double line = painter.fontMetrics().height();
    std::vector<std::pair<QImage, QString>> tiles{
        {withCamera || movement.isNull() ? camera : QImage(), tr("Camera")},
        {outline, tr("Outline")},
        {movement, tr("Movement")}};
    std::erase_if(tiles, [](const auto& tile) { return tile.first.isNull(); });
    for (int place = 0; const auto& [picture, caption] : tiles) {
        const QRectF cell = columnOf(area, place++, int(tiles.size()));
        const QRectF frame = drawTile(painter, cell, (withCamera ? 1.3 : 2.1) * line, picture);
        write(painter, {cell.left(), frame.bottom(), cell.width(), 1.3 * line}, caption, quiet);
    }
}

void WalkerCard::drawMatches(QPainter& painter, const QRectF& area) const {
    const Verdict& verdict = person.verdict;
    const double line = painter.fontMetrics().height();
    if (matches.empty() && verdict.kind != Verdict::Kind::TooShort && verdict.kind != Verdict::Kind::Poor)
        write(painter, area, tr("Nobody is enrolled yet."), quiet);
    for (int i = 0; i < std::ssize(matches); ++i) {
        const Candidate& match = verdict.matches[i];
        const bool answer = verdict.kind == Verdict::Kind::Named && i == 0;
        const bool inRows = area.height() > area.width();
        const double scale = inRows ? 1.4 : 1;
        QRectF frame;
        QRectF bar;
        if (inRows) {
            const double pitch = area.height() / mostMatches;
            frame =
                drawTile(painter, {area.left(), area.top() + i * pitch, pitch * clipShape, pitch}, 0, matches[i]);
            bar = {QPointF(frame.right() + line, frame.center().y() + 0.3 * line),
                   QPointF(area.right() - line / 2, frame.center().y() + 1.3 * line)};
        } else {
            frame = drawTile(painter, columnOf(area, i, mostMatches), 2.1 * line, matches[i]);
            bar = {frame.left(), frame.bottom() + 1.45 * line, frame.width(), 0.5 * line};
            bar.adjust(0.04 * frame.width(), 0, -0.04 * frame.width(), 0);
        }
        // A long name gives way to the score.
        const QString score = QString::number(match.score, 'f', 2);
        const QRectF words(bar.left(), bar.top() - 1.45 * scale * line, bar.width(), 1.3 * scale * line);
        const double scoreWidth = scale * painter.fontMetrics().horizontalAdvance(score + ' ');
        const QColor ink = answer ? Qt::white : quiet;
        write(painter, words.adjusted(0, 0, -scoreWidth, 0), qs(match.person), ink, Qt::AlignVCenter, scale);
        write(painter, words, score, ink, Qt::AlignVCenter | Qt::AlignRight, scale);
        drawScore(painter, bar, match.score, verdict.threshold, answer ? nameColour : guessColour);
        painter.setPen(QPen(nameColour, line / 6));
        painter.setBrush(Qt::NoBrush);
        if (answer)
            painter.drawRect(frame);
    }
}

void WalkerCard::draw(QPainter& painter, const QRectF& card) const {
    const double line = painter.fontMetrics().height();
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(card, line / 2, line / 2);
    const QRectF inner = card.adjusted(line / 2, line / 4, -line / 2, -line / 4);

    const bool large = card.height() > 22 * line;
    const double scale = large ? 2.1 : 1.4;
    QRectF title(inner.left() + line / 4, inner.top(), inner.width() - line / 2, 1.25 * scale * line);
    const QString track =
        person.box ? tr("Walker %1").arg(person.number) : tr("Walker %1, gone").arg(person.number);
    write(painter, title, track, quiet, Qt::AlignVCenter | Qt::AlignRight);
    title.setRight(title.right() - painter.fontMetrics().horizontalAdvance(track) - line);
    const bool named = person.verdict.kind == Verdict::Kind::Named;
    write(painter, title, person.verdict.kind == Verdict::Kind::Poor ? captionOf(person) : shortCaptionOf(person),
          named ? nameColour : Qt::white, Qt::AlignVCenter, named ? scale : 0.5 + scale / 2);

    QRectF seen = inner.adjusted(0, title.height(), 0, 0);
    QRectF alike = seen;
    const bool stacked = large && seen.height() > 0.8 * seen.width();
    if (stacked) {
        seen.setHeight(seen.height() / 2 - 1.2 * line);
        alike.setTop(seen.bottom());
    } else {
        seen.setWidth(seen.width() * (large ? 0.55 : 0.39));
        alike.setLeft(seen.right() + 0.025 * inner.width());
    }
    drawSeen(painter, seen, stacked);
    if (large) {
        if (!matches.empty())
            write(painter, {alike.left() + line / 4, alike.top(), alike.width(), 1.6 * line},
                  tr("Enrolled people who walk most alike"), Qt::white, Qt::AlignVCenter);
        alike.setTop(alike.top() + 1.6 * line);
    }
    drawMatches(painter, alike);
}

} // namespace amble
