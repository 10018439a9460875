#include "ui/identify/why_view.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QPainter>

namespace amble {

WhyView::WhyView() {
    named(this, "why", tr("Why this match"));
    setMinimumSize(300, 130);
}

void WhyView::setVerdict(Verdict verdict) {
    constexpr std::size_t mostBars = 16;
    m_verdict = std::move(verdict);
    // A network can have several parts for each strip of the body, one after the other.
    if (std::vector<float>& parts = m_verdict.parts; parts.size() % mostBars == 0 && !parts.empty()) {
        std::vector<float> strips(mostBars);
        for (std::size_t i = 0; i < parts.size(); ++i)
            strips[i * mostBars / parts.size()] += parts[i];
        parts = std::move(strips);
    }
    update();
}

void WhyView::paintEvent(QPaintEvent* /*event*/) {
    if (m_verdict.matches.empty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int line = fontMetrics().height() + 4;
    const QRect left(8, 4, width() / 2 - 16, height() - 8);
    const QRect right = left.translated(width() / 2, 0);
    painter.drawText(left, Qt::AlignTop,
                     fontMetrics().elidedText(tr("Where it is like %1").arg(qs(m_verdict.matches.front().person)),
                                              Qt::ElideRight, left.width()));
    painter.drawText(right, Qt::AlignTop, tr("When"));
    drawParts(painter, left.adjusted(0, line, 0, 0));
    drawMoments(painter, right.adjusted(0, line, 0, -line));
}

void WhyView::drawParts(QPainter& painter, const QRect& area) const {
    const QStringList names{tr("Head"),   tr("Chest"), tr("Waist"), tr("Hips"),
                            tr("Thighs"), tr("Knees"), tr("Feet")};
    const std::vector<float>& parts = m_verdict.parts;
    int indent = 0;
    painter.setPen(palette().placeholderText().color());
    for (int i = 0; i < names.size() && parts.size() > 1; ++i) {
        painter.drawText(
            QRectF(area.left(), area.top() + i * area.height() / 7.0, area.width(), area.height() / 7.0),
            int(Qt::AlignVCenter) | Qt::TextDontClip, names[i]);
        indent = std::max(indent, fontMetrics().horizontalAdvance(names[i]) + 8);
    }
    // A strip that matched perfectly would fill the width.
    const double tall = double(area.height()) / double(parts.size());
    for (std::size_t i = 0; i < parts.size(); ++i) {
        QRectF bar(area.left() + indent, area.top() + (double(i) + 0.15) * tall, area.width() - indent, 0.7 * tall);
        painter.fillRect(bar, palette().midlight());
        bar.setWidth(bar.width() * std::clamp(double(parts[i]) * double(parts.size()), 0.0, 1.0));
        painter.fillRect(bar, seriesColour(0));
    }
}

void WhyView::drawMoments(QPainter& painter, const QRect& area) const {
    const auto& moments = m_verdict.moments;
    const auto heightOf = [&](float score) {
        return area.bottom() - area.height() * std::clamp(double(score), 0.0, 1.0);
    };
    painter.fillRect(area, palette().midlight());
    const double wide = double(area.width()) / double(std::max<std::size_t>(8, moments.size()));
    for (std::size_t i = 0; i < moments.size(); ++i)
        painter.fillRect(QRectF(QPointF(area.left() + (double(i) + 0.1) * wide, heightOf(moments[i].second)),
                                QPointF(area.left() + (double(i) + 0.9) * wide, area.bottom())),
                         seriesColour(0));
    painter.setPen(palette().placeholderText().color());
    painter.drawText(area.bottomLeft() + QPoint(0, fontMetrics().ascent() + 3),
                     moments.size() == 1
                         ? tr("Frame %1").arg(moments.front().first)
                         : tr("Frames %1 to %2").arg(moments.front().first).arg(moments.back().first));
    if (m_verdict.threshold) {
        painter.setPen(QPen(palette().text(), 1, Qt::DashLine));
        painter.drawLine(
            QLineF(area.left(), heightOf(*m_verdict.threshold), area.right(), heightOf(*m_verdict.threshold)));
        painter.drawText(QRectF(area.left(), heightOf(*m_verdict.threshold), area.width() - 3, 0),
                         int(Qt::AlignRight | Qt::AlignBottom) | Qt::TextDontClip, tr("for a name"));
    }
}

} // namespace amble
