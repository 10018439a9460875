#include "ui/identify/live_picture.h"

#include "core/base/error.h"
#include "core/vision/imaging/blur.h"
#include "ui/annotate/overlays.h"
#include "ui/common/pictures.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/identify/board_style.h"

#include <QCoreApplication>
#include <QPainter>

namespace amble {

QString captionOf(const Watched& person) {
    switch (person.verdict.kind) {
    case Verdict::Kind::Named:
        return qs(person.verdict.matches.front().person);
    case Verdict::Kind::TooShort:
        return person.box ? QCoreApplication::translate("Identify", "watching…")
                          : QCoreApplication::translate("Identify", "too short to judge");
    case Verdict::Kind::Poor:
        return QCoreApplication::translate("Identify", "poor: %1").arg(qs(describe(person.verdict.flaw)));
    default:
        return person.verdict.matches.empty() ? QCoreApplication::translate("Identify", "unknown")
                                              : QCoreApplication::translate("Identify", "unknown (a guess: %1)")
                                                    .arg(qs(person.verdict.matches.front().person));
    }
}

QString shortCaptionOf(const Watched& person) {
    const Verdict::Kind kind = person.verdict.kind;
    return kind == Verdict::Kind::Named || kind == Verdict::Kind::TooShort
               ? captionOf(person)
               : QCoreApplication::translate("Identify", "unknown");
}

QImage frameOf(const WatchView& view, bool blur) {
    cv::Mat picture = blur ? view.frame.picture.clone() : view.frame.picture;
    if (blur)
        blurPeople(picture, view.boxes);
    return imageOf(picture);
}

QTransform fitted(cv::Size frame, const QRectF& area) {
    const double scale =
        std::min(area.width() / std::max(1, frame.width), area.height() / std::max(1, frame.height));
    const QPointF corner = area.center() - scale * QPointF(frame.width, frame.height) / 2;
    return {scale, 0, 0, scale, corner.x(), corner.y()};
}

void drawPeople(QPainter& painter, const QTransform& toDevice, const std::vector<Watched>& people,
                const QRectF& area, int selected) {
    // In a crowd, long tags hide each other, so only a name is spelt out.
    const bool crowd = std::ranges::count_if(people, [](const Watched& each) { return bool(each.box); }) > 3;
    painter.save();
    painter.setClipRect(area);
    painter.setRenderHint(QPainter::Antialiasing);
    overlays::Tags tags;
    for (const Watched& person : people) {
        if (!person.box)
            continue;
        const QRectF rect = toDevice.mapRect(rectOf(*person.box));
        const bool named = person.verdict.kind == Verdict::Kind::Named;
        const QString open = person.verdict.kind == Verdict::Kind::TooShort ? "…" : "?";
        const QString tag =
            QString("%1 %2").arg(QString::number(person.number), named || !crowd ? shortCaptionOf(person) : open);
        const QColor colour = named ? seriesColour(2) : QColor(110, 118, 130);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(person.number == selected ? Qt::white : colour.lighter(named ? 100 : 170),
                            person.number == selected || named ? 3 : 2, named ? Qt::SolidLine : Qt::DashLine));
        painter.drawRect(rect);
        tags.draw(painter,
                  {std::max(area.left(),
                            std::min(rect.left(), area.right() - painter.fontMetrics().horizontalAdvance(tag) - 8)),
                   std::max(rect.top() - 2, area.top() + 1.4 * painter.fontMetrics().height())},
                  tag, colour.darker(130));
        // The bar passes its middle when the person earns a name.
        const QRectF bar(rect.left(), rect.bottom() + 3, rect.width(), 5);
        painter.fillRect(bar, QColor(0, 0, 0, 150));
        painter.fillRect(bar.adjusted(0, 0, (person.verdict.confidence - 1) * bar.width(), 0),
                         named ? colour : seriesColour(1));
    }
    painter.restore();
}

void AnnotatedVideo::add(const WatchView& view) {
    constexpr double heldSeconds = 1;
    constexpr double mostHeldBytes = 1e9;
    if (view.frame.picture.empty() || (!m_held.empty() && view.frame.time <= m_held.back().frame.time))
        return;
    m_held.push_back(view);
    const auto bytesEach = double(view.frame.picture.total() * view.frame.picture.elemSize());
    while (!m_held.empty() && (!m_blurs || view.frame.time - m_held.front().frame.time > heldSeconds ||
                               double(m_held.size()) * bytesEach > mostHeldBytes))
        writeOldest();
}

void AnnotatedVideo::writeOldest() {
    WatchView view = std::move(m_held.front());
    m_held.pop_front();
    for (const WatchView& later : m_held)
        view.boxes.append_range(later.boxes);
    const double fps = view.video.fps > 0 ? view.video.fps : 30;
    const QImage frame = frameOf(view, m_blurs);
    if (!m_writer) {
        const int leastRows = m_board ? 720 : 480; // for the names to be legible
        m_size = frame.size() * std::max(1.0, double(leastRows) / frame.height());
        if (const int rows = std::min(m_size.height(), 1080); m_board)
            m_size = {rows * 16 / 9, rows};
        m_size = m_size / 2 * 2;
        m_start = view.frame.time;
        m_writer.emplace(m_file, cv::Size(m_size.width(), m_size.height()), fps);
    }
    const int number = qRound((view.frame.time - m_start) * fps);
    if (number <= m_number)
        return;
    QImage canvas(m_size, QImage::Format_RGB32);
    canvas.fill(board::ground);
    {
        QPainter painter(&canvas);
        const QRect area = m_board ? MatchBoard::pictureArea(m_size, frame.size()) : canvas.rect();
        const QTransform toCanvas = fitted(view.frame.picture.size(), area);
        const QRect place = toCanvas.mapRect(frame.rect());
        painter.drawImage(place, frame.scaled(place.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        QFont font;
        font.setPixelSize(m_size.height() / 34);
        painter.setFont(font);
        drawPeople(painter, toCanvas, view.people, area);
        if (m_board)
            m_board->draw(painter, m_size, view, view.frame.time, m_blurs);
    }
    canvas.convertTo(QImage::Format_BGR888);
    m_writer->add(cv::Mat(canvas.height(), canvas.width(), CV_8UC3, canvas.bits(), canvas.bytesPerLine()),
                  m_number = number);
}

void AnnotatedVideo::finish() {
    while (!m_held.empty())
        writeOldest();
    if (!m_writer)
        throw Error(Fault::Missing, "No frame came, so {} was not written.", toText(m_file));
    m_writer->finish();
}

} // namespace amble
