#include "ui/evaluate/confusion_view.h"

#include "core/base/phrase.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <set>

namespace amble {
namespace {

constexpr int longestName = 110;
constexpr double leastMark = 4;

} // namespace

ConfusionView::ConfusionView() {
    named(this, "confusion", tr("Confusion matrix"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(220, 180);
}

void ConfusionView::setEvaluation(const Evaluation& evaluation) {
    m_names = qs(evaluation.classes);
    m_metrics = evaluation.metrics;
    arrange();
}

void ConfusionView::setMistakesOnly(bool only) {
    m_mistakesOnly = only;
    arrange();
}

void ConfusionView::setNormalised(bool normalised) {
    m_normalised = normalised;
    update();
}

void ConfusionView::arrange() {
    const int count = int(m_names.size());
    std::set<int> confused;
    for (const Placing& placing : m_metrics.placings)
        if (placing.prediction != placing.truth)
            confused.insert({placing.truth, placing.prediction});
    m_rows.clear();
    for (int i = 0; i < count; ++i)
        if (!m_mistakesOnly || confused.contains(i))
            m_rows.push_back(i);
    m_columns = m_rows;
    if (confused.contains(-1))
        m_columns.push_back(-1);
    m_widestName = 0;
    for (const int column : m_columns)
        m_widestName = std::max(m_widestName, fontMetrics().horizontalAdvance(nameOf(column)));
    m_zoom = 1;
    m_pan = {};
    m_chosen.reset();
    update();
}

ConfusionView::Grid ConfusionView::gridFor(QSize size, double zoom, QPointF pan) const {
    const double margin = std::min(m_widestName, longestName) + fontMetrics().height() + 16;
    const QRectF area = QRectF({}, size).adjusted(margin, margin, -8, -8);
    const double tall = area.height() / double(std::max<std::size_t>(1, m_rows.size()));
    const QSizeF cell =
        QSizeF(std::min(area.width() / double(std::max<std::size_t>(1, m_columns.size())), 2 * tall), tall) * zoom;
    const auto within = [](double offset, double spare) { return std::clamp(offset, std::min(0.0, spare), 0.0); };
    return {area,
            area.topLeft() + QPointF(within(pan.x(), area.width() - cell.width() * double(m_columns.size())),
                                     within(pan.y(), area.height() - cell.height() * double(m_rows.size()))),
            cell};
}

QPoint ConfusionView::placeOf(int truth, int named) const {
    const auto indexIn = [](const std::vector<int>& list, int value) {
        return int(std::ranges::find(list, value) - list.begin());
    };
    return grid().rectOf({indexIn(m_columns, named), indexIn(m_rows, truth)}).center().toPoint();
}

std::optional<QPoint> ConfusionView::cellAt(QPointF point) const {
    const Grid now = grid();
    const QRect all(0, 0, int(m_columns.size()), int(m_rows.size()));
    const QPoint under(int((point.x() - now.origin.x()) / now.cell.width()),
                       int((point.y() - now.origin.y()) / now.cell.height()));
    if (!now.area.contains(point) || !all.contains(under))
        return {};
    // Cells too small to aim at: the nearest one that holds walks is meant.
    const int reach = int(leastMark / now.cell.height());
    const QRect near = QRect(under, under).adjusted(-reach, -reach, reach, reach) & all;
    std::optional<QPoint> best;
    for (int y = near.top(); y <= near.bottom(); ++y)
        for (int x = near.left(); x <= near.right(); ++x)
            if (countAt({x, y}) > 0 &&
                (!best || (QPoint(x, y) - under).manhattanLength() < (*best - under).manhattanLength()))
                best = QPoint(x, y);
    return best.value_or(under);
}

void ConfusionView::drawNames(QPainter& painter, const Grid& grid) const {
    const int line = fontMetrics().height();
    const auto name = [&](int index) {
        return fontMetrics().elidedText(nameOf(index), Qt::ElideMiddle, longestName);
    };
    painter.setPen(palette().text().color());
    for (int y = 0; y < std::ssize(m_rows); y += int(std::ceil(line / grid.cell.height())))
        if (const double middle = grid.rectOf({0, y}).center().y();
            middle > grid.area.top() && middle < grid.area.bottom())
            painter.drawText(QRectF(0, middle - line, grid.area.left() - 6, 2 * line),
                             Qt::AlignRight | Qt::AlignVCenter, name(m_rows[y]));
    painter.drawText(QRectF(grid.area.left(), 2, grid.area.width(), line), Qt::AlignLeft, tr("Predicted"));
    painter.save();
    painter.rotate(-90);
    painter.drawText(QRectF(-grid.area.bottom(), 2, grid.area.height(), line), Qt::AlignRight, tr("True"));
    for (int x = 0; x < std::ssize(m_columns); x += int(std::ceil(line / grid.cell.width())))
        if (const double middle = grid.rectOf({x, 0}).center().x();
            middle > grid.area.left() && middle < grid.area.right())
            painter.drawText(QRectF(6 - grid.area.top(), middle - line, longestName + 2, 2 * line),
                             Qt::AlignVCenter, name(m_columns[x]));
    painter.restore();
}

void ConfusionView::draw(QPainter& painter, QSize size, const Grid& grid) const {
    painter.setFont(font());
    painter.fillRect(QRect({}, size), palette().base());
    if (m_rows.empty()) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(QRect({}, size), Qt::AlignCenter, tr("No mistakes."));
        return;
    }
    drawNames(painter, grid);
    painter.setClipRect(grid.area.adjusted(-2, -2, 2, 2));
    const bool roomy = grid.cell.height() >= fontMetrics().height();
    for (int y = 0; y < std::ssize(m_rows); ++y) {

        const QRectF band = grid.rectOf({0, y}) | grid.rectOf({int(m_columns.size()) - 1, y});
        if (!band.intersects(grid.area))
            continue;
        if (y % 2 == 0 || grid.cell.height() < leastMark)
            painter.fillRect(band, palette().alternateBase());
        const double total = m_metrics.classes[m_rows[y]].walks;
        for (const auto& [given, count] : m_metrics.confusion[m_rows[y]]) {
            const auto x =
                int(given < 0 ? std::ssize(m_rows) : std::ranges::lower_bound(m_rows, given) - m_rows.begin());
            QRectF mark({}, grid.cell.expandedTo({leastMark, leastMark}) - (roomy ? QSizeF(1, 1) : QSizeF(0, 0)));
            mark.moveCenter(grid.rectOf({x, y}).center());
            QColor colour = m_rows[y] == m_columns[x] ? seriesColour(0) : warningColour();
            colour.setAlphaF(roomy ? float(0.35 + 0.65 * count / total) : 1);
            painter.fillRect(mark, colour);
            if (roomy)
                painter.drawText(mark, Qt::AlignCenter,
                                 m_normalised ? qs(describeShare(count / total)) : QString::number(count));
        }
    }
}

void ConfusionView::drawOn(QPaintDevice& device, QSize size) {
    QPainter painter(&device);
    draw(painter, size, gridFor(size, 1, {}));
}

void ConfusionView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    draw(painter, size(), grid());
    if (m_chosen) {
        painter.setPen(QPen(palette().text(), 2));
        painter.drawRect(grid().rectOf(*m_chosen).adjusted(-1, -1, 1, 1));
    }
}

bool ConfusionView::event(QEvent* event) {
    if (event->type() == QEvent::FontChange)
        arrange();
    if (event->type() != QEvent::ToolTip)
        return Figure::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const auto place = cellAt(help->pos())) {
        text = plainTip(tr("%n walk(s) of %1 predicted as %2", nullptr, countAt(*place))
                            .arg(nameOf(m_rows[place->y()]), nameOf(m_columns[place->x()])));
    }
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

void ConfusionView::choose(QPoint place) {
    m_chosen = place;
    update();
    emit cellChosen(m_rows[place.y()], m_columns[place.x()]);
}

void ConfusionView::mousePressEvent(QMouseEvent* event) {
    m_pressed = m_dragged = event->position();
}

void ConfusionView::mouseMoveEvent(QMouseEvent* event) {
    const Grid now = grid();
    m_pan = now.origin - now.area.topLeft() + event->position() - std::exchange(m_dragged, event->position());
    update();
}

void ConfusionView::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto place = cellAt(event->position());
        place && (event->position() - m_pressed).manhattanLength() < 4)
        choose(*place);
}

void ConfusionView::zoomAt(QPointF point, double factor) {
    const Grid before = grid();
    const double old =
        std::exchange(m_zoom, std::clamp(m_zoom * factor, 1.0, std::max(1.0, double(m_rows.size()) / 8)));
    m_pan = point - (point - before.origin) * (m_zoom / old) - before.area.topLeft();
    update();
}

void ConfusionView::wheelEvent(QWheelEvent* event) {
    zoomAt(event->position(), std::pow(1.002, event->angleDelta().y()));
}

void ConfusionView::keyPressEvent(QKeyEvent* event) {
    const std::map<int, QPoint> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (steps.contains(event->key())) {
        const QPoint place = m_chosen ? *m_chosen + steps.at(event->key()) : QPoint();
        if (!QRect(0, 0, int(m_columns.size()), int(m_rows.size())).contains(place))
            return;
        if (const Grid now = grid(); !now.area.contains(now.rectOf(place).center()))
            m_pan = now.origin - now.area.topLeft() + now.area.center() - now.rectOf(place).center();
        choose(place);
    } else if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Minus) {
        zoomAt(grid().rectOf(m_chosen.value_or(QPoint())).center(), event->key() == Qt::Key_Plus ? 1.5 : 1 / 1.5);
    } else {
        Figure::keyPressEvent(event);
    }
}

} // namespace amble
