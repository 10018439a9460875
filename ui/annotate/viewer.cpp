#include "ui/annotate/viewer.h"

#include "core/project/edits.h"
#include "ui/annotate/overlays.h"
#include "ui/common/pictures.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QMouseEvent>
#include <QPainter>

namespace amble {
namespace {

constexpr Qt::Edges allEdges = Qt::LeftEdge | Qt::TopEdge | Qt::RightEdge | Qt::BottomEdge;
constexpr double reach = 6;

Qt::CursorShape cursorFor(Qt::Edges edges) {
    const bool across = edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool along = edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    if (edges == allEdges || !edges)
        return edges ? Qt::SizeAllCursor : Qt::ArrowCursor;
    if (across && along)
        return edges.testFlag(Qt::LeftEdge) == edges.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor
                                                                           : Qt::SizeBDiagCursor;
    return across ? Qt::SizeHorCursor : Qt::SizeVerCursor;
}

} // namespace

Viewer::Viewer(Player& player) : m_player(player) {
    named(this, "viewer", tr("Video"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(280, 180);
    connect(&player, &Player::shotChanged, this, qOverload<>(&QWidget::update));
    connect(&player, &Player::changed, this, [this] {
        if (std::exchange(m_video, m_player.video().id) != m_video) {
            m_preview = {};
            m_drag.reset();
            fit();
        }
        update();
    });
}

QTransform Viewer::view() const {
    const QSizeF frame(std::max(1, m_player.video().width), std::max(1, m_player.video().height));
    const double scale = m_zoom * std::min(width() / frame.width(), height() / frame.height());
    const QPointF corner = QRectF(rect()).center() + m_pan - QRectF({}, frame * scale).center();
    return {scale, 0, 0, scale, corner.x(), corner.y()};
}

void Viewer::zoomAt(QPointF point, double factor) {
    const QPointF fixed = view().inverted().map(point);
    m_zoom = std::clamp(m_zoom * factor, 0.5, 40.0);
    m_pan += point - view().map(fixed);
    update();
}

void Viewer::zoomBy(double factor) {
    // The keyboard zooms towards the selected person, and brings them to the middle.
    const int frame = m_player.shot().frame;
    if (const auto here = m_player.tracksAt(frame); std::ranges::contains(here, m_player.track()))
        m_pan += QRectF(rect()).center() -
                 view().map(rectOf(m_player.annotation().tracks.at(m_player.track()).at(frame).box).center());
    zoomAt(QRectF(rect()).center(), factor);
}

void Viewer::closeUp() {
    fit();
    const int frame = m_player.frame();
    if (std::ranges::count(m_player.tracksAt(frame), m_player.track()) == 0)
        return;
    const QRectF box = rectOf(m_player.annotation().tracks.at(m_player.track()).at(frame).box);
    m_zoom = std::max(1.0, 0.4 * height() / view().mapRect(box).height());
    if (m_zoom > 1)
        m_pan = QRectF(rect()).center() - view().map(box.center());
}

void Viewer::fit() {
    m_zoom = 1;
    m_pan = {};
    update();
}

void Viewer::setDrawing(bool drawing) {
    m_drawing = drawing;
    m_drag.reset();
    setCursor(drawing ? Qt::CrossCursor : Qt::ArrowCursor);
    setPrompt(drawing ? tr("Drag a box around the person. Esc cancels.") : QString());
}

void Viewer::setPreview(int frame, std::vector<Detection> detections) {
    m_preview = {frame, std::move(detections)};
    update();
}

void Viewer::setPrompt(const QString& prompt) {
    m_prompt = prompt;
    update();
}

void Viewer::drawTracks(QPainter& painter) const {
    const int frame = m_player.shot().frame;
    std::vector<int> numbers = m_player.tracksAt(frame);
    std::ranges::stable_partition(numbers,
                                  [&](int number) { return number != m_player.track(); }); // the selected on top
    overlays::Tags tags;
    for (const int number : numbers) {
        const TrackBox& box = m_player.annotation().tracks.at(number).at(frame);
        const bool dragged = m_drag && m_drag->moved && m_drag->track == number;
        const QRectF rect = view().mapRect(dragged ? m_drag->rect : rectOf(box.box));
        // Full captions would hide small people; zooming in or selecting brings them back.
        const bool crowded = rect.height() < 80 && number != m_player.track();
        // The score is that of the last detection, so that it does not flicker.
        int scored = frame;
        const Track& track = m_player.annotation().tracks.at(number);
        while (scored > std::max(track.first, frame - 10) && track.at(scored).origin == Origin::Carried)
            --scored;
        const QString score = track.at(scored).origin == Origin::Detected
                                  ? QString("  %1").arg(track.at(scored).score, 0, 'f', 2)
                                  : QString();
        const Origin origin = dragged ? Origin::Edited : box.origin;
        overlays::drawBox(painter, rect, seriesColour(number), origin);
        if (box.occluded)
            painter.fillRect(rect, QBrush(seriesColour(number), Qt::BDiagPattern));
        tags.draw(painter, rect.topLeft() - QPointF(1, 0),
                  (origin == Origin::Edited ? "◆ " : "") +
                      (crowded ? QString::number(number) : m_player.captionOf(number, frame) + score),
                  seriesColour(number).darker(150));
        if (number != m_player.track())
            continue;
        painter.setPen(Qt::black);
        painter.setBrush(Qt::white);
        for (const QPointF corner : {rect.topLeft(), rect.topRight(), rect.bottomLeft(), rect.bottomRight()})
            painter.drawRect(QRectF(corner - QPointF(3.5, 3.5), QSizeF(7, 7)));
    }
}

void Viewer::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Shot& shot = m_player.shot();
    painter.fillRect(rect(), QColor(0x14, 0x16, 0x19));
    if (shot.picture.isNull() || !m_player.problem().isEmpty()) {
        painter.setPen(Qt::lightGray);
        painter.drawText(rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_player.problem().isEmpty() ? tr("Opening…") : m_player.problem());
        return;
    }
    // Smoothing a large picture takes longer than a frame lasts, and nobody sees it while the picture moves.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !m_player.playing() || view().m11() > 1);
    painter.drawImage(view().mapRect(QRectF(shot.picture.rect())), shot.picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    overlays::drawRegions(painter, view(), shot, m_player.overlays());
    if (m_player.overlays().boxes)
        drawTracks(painter);
    if (m_preview.first == shot.frame)
        for (const auto& [box, score] : m_preview.second) {
            const QRectF place = view().mapRect(rectOf(box));
            overlays::drawBox(painter, place, Qt::white, Origin::Detected);
            overlays::drawTag(painter, place.bottomLeft() + QPointF(0, 18), QString::number(score, 'f', 2));
        }
    if (m_drag && m_drawing)
        overlays::drawBox(painter, view().mapRect(m_drag->rect), Qt::white, Origin::Edited);
    if (m_player.overlays().flow)
        overlays::drawWheel(painter, QRectF(width() - 57, height() - 57, 48, 48));
    if (const auto flow = m_pointer ? overlays::flowAt(shot, view().inverted().map(*m_pointer)) : std::nullopt)
        overlays::drawTag(painter, QPointF(8, height() - 8),
                          tr("Flow here: %1, %2 pixels a frame").arg(flow->x, 0, 'f', 2).arg(flow->y, 0, 'f', 2));
    if (!m_prompt.isEmpty())
        overlays::drawTag(painter, QPointF(8, 28), m_prompt, palette().highlight().color());
    painter.end();
    emit painted(shot.frame);
}

std::pair<int, Qt::Edges> Viewer::grip(QPointF point) const {
    const int frame = m_player.shot().frame;
    std::pair<int, Qt::Edges> best;
    double smallest = HUGE_VAL;
    for (const int number : m_player.overlays().boxes ? m_player.tracksAt(frame) : std::vector<int>()) {
        const QRectF rect = view().mapRect(rectOf(m_player.annotation().tracks.at(number).at(frame).box));
        if (!rect.adjusted(-reach, -reach, reach, reach).contains(point))
            continue;
        const double inward = std::min(reach, rect.width() / 4);
        Qt::Edges edges;
        edges.setFlag(Qt::LeftEdge, point.x() < rect.left() + inward)
            .setFlag(Qt::RightEdge, point.x() > rect.right() - inward);
        edges.setFlag(Qt::TopEdge, point.y() < rect.top() + inward)
            .setFlag(Qt::BottomEdge, point.y() > rect.bottom() - inward);
        if (number == m_player.track() && edges)
            return {number, edges};
        if (const double area = rect.width() * rect.height(); area < smallest) {
            smallest = area;
            best = {number, allEdges};
        }
    }
    return best;
}

void Viewer::mousePressEvent(QMouseEvent* event) {
    if (m_player.shot().picture.isNull())
        return;
    if (event->button() == Qt::RightButton) { // its menu follows
        m_player.select(grip(event->position()).first);
        return;
    }
    Drag drag{.frame = m_player.shot().frame, .start = event->position()};
    if (event->button() == Qt::LeftButton && m_drawing) {
        drag.edges = Qt::RightEdge | Qt::BottomEdge;
        drag.original = QRectF(view().inverted().map(drag.start), QSizeF(0, 0));
    } else if (event->button() == Qt::LeftButton) {
        std::tie(drag.track, drag.edges) = grip(drag.start);
    }
    if (drag.track != 0 && m_player.stateOf(drag.track).locked) {
        m_player.select(drag.track);
        return;
    }
    if (drag.track != 0) {
        drag.original = rectOf(m_player.annotation().tracks.at(drag.track).at(drag.frame).box);
        m_player.select(drag.track);
    }
    if (drag.edges) {
        m_player.setPlaying(false);
        m_player.seek(drag.frame);
    }
    m_drag = drag;
}

void Viewer::mouseMoveEvent(QMouseEvent* event) {
    const QPointF previous = m_pointer.value_or(event->position());
    m_pointer = event->position();
    update();
    if (!m_drag) {
        setCursor(m_drawing ? Qt::CrossCursor : cursorFor(grip(event->position()).second));
        return;
    }
    m_drag->moved = m_drag->moved || (event->position() - m_drag->start).manhattanLength() > 3;
    if (!m_drag->edges) {
        m_pan += event->position() - previous;
        return;
    }
    const QPointF step = (event->position() - m_drag->start) / view().m11();
    const auto by = [&](Qt::Edge edge, double amount) { return m_drag->edges.testFlag(edge) ? amount : 0; };
    m_drag->rect = m_drag->original
                       .adjusted(by(Qt::LeftEdge, step.x()), by(Qt::TopEdge, step.y()), by(Qt::RightEdge, step.x()),
                                 by(Qt::BottomEdge, step.y()))
                       .normalized();
}

void Viewer::mouseReleaseEvent(QMouseEvent* event) {
    const auto drag = std::exchange(m_drag, {});
    if (drag && drag->moved && drag->edges)
        commit(*drag);
    else if (drag && !drag->moved && !drag->edges && event->button() == Qt::LeftButton)
        m_player.select(0);
    update();
}

void Viewer::commit(const Drag& drag) {
    const Box box = boxOf(drag.rect);
    if (box.width < 2 || box.height < 4 || !drag.rect.intersects(m_player.shot().picture.rect()))
        return;
    int track = drag.track;
    // A box drawn where the selected track has none goes on with that track.
    if (track == 0 && std::ranges::count(m_player.tracksAt(drag.frame), m_player.track()) == 0)
        track = m_player.track();
    const bool stored =
        m_player.edit(drag.track == 0 ? tr("Draw a box") : tr("Move a box"), [&](Annotation& annotation) {
            if (track == 0)
                track = edits::drawTrack(annotation, drag.frame, box);
            else
                edits::setKeyframe(annotation, track, drag.frame, box);
        });
    if (stored)
        m_player.select(track);
    if (m_drawing)
        setDrawing(false);
}

void Viewer::wheelEvent(QWheelEvent* event) {
    zoomAt(event->position(), std::pow(1.0015, event->angleDelta().y()));
}

void Viewer::leaveEvent(QEvent* /*event*/) {
    m_pointer.reset();
    update();
}

} // namespace amble
