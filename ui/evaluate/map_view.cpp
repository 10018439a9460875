#include "ui/evaluate/map_view.h"

#include "core/base/phrase.h"
#include "core/base/random.h"
#include "core/base/statistics.h"
#include "core/classic/embedding_map.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <format>

namespace amble {
namespace {

constexpr std::size_t mostPoints = 1500;
constexpr std::size_t mostNames = 40;

/// Classes differ in shape as well as in colour.
QPolygonF markOf(std::size_t place, QPointF centre) {
    const int corners = std::array{12, 4, 3, 5}[place / 7 % 4];
    QPolygonF mark;
    for (int i = 0; i < corners; ++i)
        mark << centre + QLineF::fromPolar(corners == 12 ? 4 : 5.5, 90 + 360.0 * i / corners).p2();
    return mark;
}

} // namespace

MapView::MapView() {
    named(this, "embeddingMap", tr("Map of the embeddings"));
    setMouseTracking(true);
}

void MapView::setEvaluation(std::shared_ptr<const Evaluation> evaluation) {
    m_worker.cancel();
    m_evaluation = std::move(evaluation);
    m_points.clear();
    if (isVisible())
        compute();
    update();
}

void MapView::showEvent(QShowEvent* /*event*/) {
    if (m_evaluation && m_points.empty() && !m_worker.busy())
        compute();
}

void MapView::compute() {
    m_worker.run(
        [evaluation = m_evaluation](Progress& progress) {
            std::vector<Point> points;
            for (int walk = 0; walk < std::ssize(evaluation->snapshot.walks); ++walk)
                if (!evaluation->embeddingOf(walk).empty())
                    points.push_back({walk});
            Random(0).shuffle(points);
            points.resize(std::min(points.size(), mostPoints));
            Vectors embeddings(points.size());
            std::ranges::transform(points, embeddings.begin(),
                                   [&](const Point& point) { return evaluation->embeddingOf(point.walk); });
            for (auto point = points.begin(); const cv::Point2f place : mapEmbeddings(embeddings, progress))
                (point++)->place = {place.x, place.y};
            return points;
        },
        [this](std::vector<Point> points) {
            m_points = std::move(points);
            update();
        });
}

QPointF MapView::placeOf(const Point& point, QSize size) {
    return {28 + point.place.x() * (size.width() - 56), 28 + point.place.y() * (size.height() - 64)};
}

std::string MapView::classOf(const SnapshotWalk& walk) const {
    return labelOf(walk.labels, m_evaluation->run.split.target);
}

void MapView::drawOn(QPaintDevice& device, QSize size) {
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRect({}, size), palette().base());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(QRect({}, size).adjusted(6, 0, -6, -3), m_points.empty() ? Qt::AlignCenter : Qt::AlignBottom,
                     m_points.empty() ? tr("Placing the walks…")
                                      : tr("Hollow points are test walks. Click one to open it."));
    std::map<std::string, std::vector<Point>> classes;
    for (const Point& point : m_points)
        classes[classOf(m_evaluation->snapshot.walks[point.walk])].push_back(point);
    std::vector<std::pair<QPointF, QString>> names;
    for (std::size_t place = 0; const auto& [name, points] : classes) {
        const QColor colour = name.empty() ? palette().placeholderText().color() : seriesColour(int(place));
        painter.setOpacity(m_hovered.value_or(name) == name ? 1 : 0.2);
        painter.setPen(QPen(colour, 1.5));
        std::vector<double> across;
        for (const Point& point : points) {
            painter.setBrush(m_evaluation->snapshot.walks[point.walk].side == Side::Test ? QBrush() : colour);
            painter.drawPolygon(markOf(place, placeOf(point, size)));
            across.push_back(point.place.x());
        }
        const Point& middle =
            *std::ranges::find(points, median(across), [](const Point& point) { return point.place.x(); });
        if (classes.size() <= mostNames || m_hovered == name)
            names.emplace_back(placeOf(middle, size), qs(name));
        ++place;
    }
    painter.setOpacity(1);
    painter.setPen(palette().text().color());
    QColor plate = palette().base().color();
    plate.setAlpha(200);
    for (const auto& [where, name] : names) {
        QRectF room = fontMetrics().tightBoundingRect(name).adjusted(-2, -2, 2, 2);
        room.moveCenter(where - QPointF(0, 13));
        painter.fillRect(room, plate);
        painter.drawText(room, int(Qt::AlignCenter) | Qt::TextDontClip, name);
    }
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    drawOn(*this, size());
}

std::vector<Row> MapView::table() const {
    std::vector<Row> rows{{phrase("Video"), phrase("First frame"), m_evaluation->run.split.target, "x", "y"}};
    for (const auto& [number, place] : m_points) {
        const SnapshotWalk& walk = m_evaluation->snapshot.walks[number];
        rows.push_back({m_evaluation->snapshot.videos.at(walk.id.video).name, std::to_string(walk.frames.first),
                        classOf(walk), std::format("{:.4f}", place.x()), std::format("{:.4f}", place.y())});
    }
    return rows;
}

const SnapshotWalk* MapView::walkAt(QPointF pointer) const {
    const auto distance = [&](const Point& point) { return QLineF(placeOf(point, size()), pointer).length(); };
    const auto nearest = std::ranges::min_element(m_points, {}, distance);
    return nearest != m_points.end() && distance(*nearest) < 10 ? &m_evaluation->snapshot.walks[nearest->walk]
                                                                : nullptr;
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    const SnapshotWalk* walk = walkAt(event->position());
    m_hovered = walk ? std::optional(classOf(*walk)) : std::nullopt;
    setCursor(walk ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(
        event->globalPosition().toPoint(),
        walk ? plainTip(qs(m_evaluation->snapshot.videos.at(walk->id.video).name + "\n" + describe(walk->labels)))
             : QString(),
        this);
    update();
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    if (const SnapshotWalk* walk = walkAt(event->position())) {
        const int frame = walk->frames.first + walk->frames.count() / 2;
        emit frameChosen(walk->id.video, frame, walk->boxes.at(frame).box);
    }
}

} // namespace amble
