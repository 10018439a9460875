#include "ui/annotate/overlays.h"

#include "ui/common/pictures.h"

#include <QPainter>

namespace amble::overlays {
namespace {

QSizeF sizeOfTag(const QPainter& painter, const QString& text) {
    return painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(8, 2);
}

void drawArrows(QPainter& painter, const QTransform& view, const Shot& shot, const FlowPatch& patch) {
    constexpr int spacing = 16;
    const QRect area = view.mapRect(rectOf(patch.view)).toRect() & painter.viewport();
    QList<QLineF> lines;
    for (int y = area.top() + spacing / 2; y < area.bottom(); y += spacing)
        for (int x = area.left() + spacing / 2; x < area.right(); x += spacing) {
            const cv::Point2f flow = flowAt(shot, view.inverted().map(QPointF(x, y))).value_or(cv::Point2f());
            const QPointF step = QPointF(flow.x, flow.y) * (1.5 * spacing / patch.fullLength);
            if (step.manhattanLength() < 2)
                continue;
            const QPointF tip = QPointF(x, y) + step;
            const QPointF side(-step.y() / 6, step.x() / 6);
            lines << QLineF(tip - step, tip) << QLineF(tip, tip - step / 3 + side)
                  << QLineF(tip, tip - step / 3 - side);
        }
    for (const QPen& pen : {QPen(Qt::black, 2.4), QPen(Qt::white, 1)}) {
        painter.setPen(pen);
        painter.drawLines(lines);
    }
}

} // namespace

void drawTag(QPainter& painter, QPointF corner, const QString& text, const QColor& plate) {
    const QSizeF size = sizeOfTag(painter, text);
    const QRectF rect(QPointF(corner.x(), std::max(0.0, corner.y() - size.height())), size);
    painter.fillRect(rect, plate);
    painter.setPen(Qt::white);
    painter.drawText(rect, Qt::AlignCenter, text);
}

void drawBox(QPainter& painter, const QRectF& rect, const QColor& colour, Origin origin) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(
        QPen(colour, origin == Origin::Edited ? 3.5 : 2, origin == Origin::Carried ? Qt::DashLine : Qt::SolidLine));
    painter.drawRect(rect);
}

QRectF Tags::draw(QPainter& painter, QPointF corner, const QString& text, const QColor& plate) {
    const QSizeF size = sizeOfTag(painter, text);
    const QRectF wanted(QPointF(corner.x(), std::max(0.0, corner.y() - size.height())), size);
    QRectF place = wanted;
    const auto covers = [&](const QRectF& other) { return other.intersects(place); };
    for (int attempt = 1; place.top() < 0 || std::ranges::any_of(m_taken, covers); ++attempt) {
        const int rows = attempt % 2 == 1 ? -(attempt + 1) / 2 : attempt / 2;
        place = wanted.translated(0, rows * (size.height() + 1));
    }
    painter.setPen(QPen(plate, 1.5));
    painter.drawLine(corner, place.bottomLeft());
    drawTag(painter, place.bottomLeft(), text, plate);
    return m_taken.emplace_back(place);
}

void drawRegions(QPainter& painter, const QTransform& view, const Shot& shot, const Overlays& options) {
    painter.save();
    painter.setClipRect(view.mapRect(QRectF(shot.picture.rect())));
    painter.setOpacity(options.opacity);
    for (const auto& [box, tint] : shot.silhouettes)
        painter.drawImage(view.mapRect(rectOf(box)), tint);
    for (const FlowPatch& patch : shot.patches) {
        painter.setOpacity(options.flow ? options.opacity : 0);
        painter.drawImage(view.mapRect(rectOf(patch.view)), patch.colours);
        painter.setOpacity(1);
        if (options.arrows)
            drawArrows(painter, view, shot, patch);
    }
    painter.restore();
}

void drawWheel(QPainter& painter, const QRectF& place) {
    constexpr int side = 48;
    static const QImage wheel = [] {
        cv::Mat_<cv::Point2f> flow(2 * side, 2 * side);
        for (int y = 0; y < flow.rows; ++y)
            for (int x = 0; x < flow.cols; ++x)
                flow(y, x) = cv::Point2f(float(x - side), float(y - side));
        return imageOf(colourCode(flow, side));
    }();
    const double scale = place.width() / wheel.width();
    QBrush brush(wheel);
    brush.setTransform(QTransform::fromTranslate(place.x(), place.y()).scale(scale, scale));
    painter.setBrush(brush);
    painter.setPen(Qt::black);
    painter.drawEllipse(place);
}

std::optional<cv::Point2f> flowAt(const Shot& shot, QPointF point) {
    for (const FlowPatch& patch : shot.patches) {
        const cv::Point cell(cvFloor((point.x() - patch.view.x) / patch.view.width * patch.flow.cols),
                             cvFloor((point.y() - patch.view.y) / patch.view.height * patch.flow.rows));
        if (cv::Rect({0, 0}, patch.flow.size()).contains(cell))
            return patch.flow.at<cv::Point2f>(cell);
    }
    return {};
}

} // namespace amble::overlays
