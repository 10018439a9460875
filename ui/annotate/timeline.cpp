#include "ui/annotate/timeline.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace amble {
namespace {

constexpr int rulerHeight = 20;
constexpr int scrollWidth = 12;
constexpr int timelineInset = scrollWidth;

} // namespace

Timeline::Timeline(Player& player)
    : m_player(player), m_scroll(named(new QScrollBar(this), "timelineLanes", tr("Lanes of the timeline"))) {
    m_scroll->hide();
    connect(m_scroll, &QScrollBar::valueChanged, this, qOverload<>(&QWidget::update));
    named(this, "timeline", tr("Timeline"));
    setToolTip(tr(
        "Click or drag to seek. The wheel zooms; with Shift it scrolls in time, and with Ctrl through the lanes."));
    setMinimumHeight(56);
    connect(&player, &Player::changed, this, &Timeline::arrange);
    connect(&player, &Player::moved, this, [this] {
        if (m_player.frame() < m_first || m_player.frame() >= m_first + m_count)
            scrollTo(m_player.frame() - m_count / 4);
        update();
    });
}

void Timeline::setDropped(std::map<int, Drop> dropped) {
    m_dropped = std::move(dropped);
    update();
}

void Timeline::arrange() {
    if (std::exchange(m_video, m_player.video().id) != m_video) {
        m_first = 0;
        m_count = std::max(1, m_player.video().frames);
    }
    std::multimap<int, int> byStart;
    for (const auto& [number, track] : m_player.annotation().tracks)
        if (!track.deleted && !m_player.stateOf(number).hidden)
            byStart.emplace(track.first, number);
    m_lanes.clear();
    std::vector<int> ends;
    for (const auto& [first, number] : byStart) {
        auto lane = std::ranges::find_if(ends, [&](int end) { return end < first; });
        if (lane == ends.end())
            lane = ends.emplace(lane);
        *lane = m_player.annotation().tracks.at(number).frames().last;
        m_lanes[number] = int(lane - ends.begin());
    }
    m_laneCount = std::max(1, int(ends.size()));
    fitScrollBar();
    if (std::exchange(m_selected, m_player.track()) != m_selected && m_lanes.contains(m_selected)) {
        const int lane = m_lanes.at(m_selected);
        m_scroll->setValue(std::clamp(m_scroll->value(), lane - m_scroll->pageStep() + 1, lane));
    }
    update();
}

void Timeline::fitScrollBar() {
    const int shown = std::max(1, int((height() - rulerHeight - 1.5) / laneHeight()));
    m_scroll->setRange(0, std::max(0, m_laneCount - shown));
    m_scroll->setPageStep(shown);
    m_scroll->setGeometry(width() - scrollWidth, rulerHeight, scrollWidth, height() - rulerHeight);
    m_scroll->setVisible(m_laneCount > shown);
}

void Timeline::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBar();
}

double Timeline::xOf(double frame) const {
    return timelineInset + (frame - m_first) / m_count * (width() - 2 * timelineInset);
}

int Timeline::frameAt(double x) const {
    return int(std::floor(m_first + (x - timelineInset) / (width() - 2 * timelineInset) * m_count));
}

double Timeline::laneHeight() const {
    const double legible = fontMetrics().height();
    return std::clamp(double(height() - rulerHeight - 2) / m_laneCount, legible, std::max(legible, 30.0));
}

QPointF Timeline::placeOf(int track, int frame) const {
    return {xOf(frame + 0.5), rulerHeight + (m_lanes.at(track) - m_scroll->value() + 0.5) * laneHeight()};
}

void Timeline::scrollTo(double first) {
    m_first = std::clamp(first, 0.0, std::max(0.0, m_player.video().frames - m_count));
    update();
}

void Timeline::drawRuler(QPainter& painter) const {
    int step = 1;
    for (int i = 0; xOf(step) - xOf(0) < 70 && step < maxFrameCount; ++i)
        step = i % 3 == 1 ? step * 5 / 2 : step * 2;
    for (int frame = int(m_first) / step * step; frame < m_first + m_count; frame += step) {
        const double x = xOf(frame + 0.5);
        painter.setPen(palette().midlight().color());
        painter.drawLine(QLineF(x, 4, x, height()));
        painter.setPen(palette().placeholderText().color());
        painter.drawText(QPointF(x + 3, 14), QString::number(frame));
    }
}

void Timeline::drawTrack(QPainter& painter, int number, const Track& track) const {
    const double y = placeOf(number, 0).y();
    const double half = std::max(1.0, laneHeight() / 2 - 1.5);
    const bool selected = number == m_player.track();
    painter.setPen(QPen(seriesColour(number), selected ? 3 : 1.5, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(QLineF(xOf(track.first), y, xOf(track.frames().last + 1), y));
    for (const auto& [walkNumber, walk] : m_player.annotation().walks) {
        if (walk.track != number)
            continue;
        const QRectF bar(QPointF(xOf(walk.frames.first), y - half), QPointF(xOf(walk.frames.last + 1), y + half));
        painter.setBrush(
            QBrush(seriesColour(number).darker(125), walk.excluded ? Qt::BDiagPattern : Qt::SolidPattern));
        painter.setPen(selected && walkNumber == m_player.walk() ? QPen(palette().text(), 1.5) : QPen(Qt::NoPen));
        painter.drawRoundedRect(bar, 3, 3);
        painter.setPen(walk.excluded ? palette().text().color() : Qt::white);
        // A caption that is cut would read as another track's.
        const QRectF room = bar.adjusted(4, -2, 0, 2) & QRectF(rect());
        for (const QString& caption : {m_player.captionOf(number, walk.frames.first), QString("#%1").arg(number)})
            if (fontMetrics().horizontalAdvance(caption) <= room.width()) {
                painter.drawText(room, Qt::AlignVCenter, caption);
                break;
            }
    }
    const FrameRange shown = track.frames().within({int(m_first), int(m_first + m_count)});
    painter.setPen(Qt::black);
    painter.setBrush(Qt::white);
    for (int frame = shown.first; frame <= shown.last && track.edited; ++frame)
        if (const double x = xOf(frame + 0.5); track.at(frame).origin == Origin::Edited)
            painter.drawPolygon(QPolygonF{{x - 5, y}, {x, y - 5}, {x + 5, y}, {x, y + 5}});
    if (selected)
        for (const auto& [frame, reason] : m_dropped)
            if (reason != Drop::Resampled)
                painter.fillRect(QRectF(xOf(frame), y + half / 2, std::max(1.5, xOf(1) - xOf(0)), half / 2),
                                 QColor(0xe0, 0x20, 0x30));
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    drawRuler(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [number, lane] : m_lanes)
        if (const Track& track = m_player.annotation().tracks.at(number);
            lane >= m_scroll->value() && track.frames().within({int(m_first), int(m_first + m_count)}).count() > 0)
            drawTrack(painter, number, track);
    if (m_lanes.empty()) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect().adjusted(0, rulerHeight, 0, 0), Qt::AlignCenter,
                         tr("No tracks yet. Extract this video, or press N to draw a box."));
    }
    const double x = xOf(m_player.frame() + 0.5);
    painter.setPen(QPen(palette().text(), 1.5));
    painter.drawLine(QLineF(x, 0, x, height()));
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    const int lane = int(std::floor((event->position().y() - rulerHeight) / laneHeight())) + m_scroll->value();
    for (const int number : m_player.tracksAt(frameAt(event->position().x())))
        if (m_lanes.at(number) == lane && event->position().y() >= rulerHeight)
            m_player.select(number);
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    m_player.seek(frameAt(event->position().x()));
}

void Timeline::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        m_scroll->setValue(m_scroll->value() + (turn.y() > 0 ? -1 : 1));
        return;
    }
    if (turn.x() != 0 || event->modifiers().testFlag(Qt::ShiftModifier)) {
        scrollTo(m_first - (turn.x() + turn.y()) / 1200.0 * m_count);
        return;
    }
    const double share = (event->position().x() - timelineInset) / (width() - 2 * timelineInset);
    const double fixed = m_first + share * m_count;
    m_count = std::min(std::max(10.0, m_count * std::pow(0.998, turn.y())),
                       std::max(1.0, double(m_player.video().frames)));
    scrollTo(fixed - share * m_count);
}

} // namespace amble
