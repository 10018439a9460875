#include "ui/identify/live_picture.h"

#include "core/base/error.h"
#include "core/vision/imaging/blur.h"
#include "ui/annotate/overlays.h"
#include "ui/common/pictures.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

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

QImage frameOf(const WatchView& view, bool blur) {
    cv::Mat picture = blur ? view.frame.picture.clone() : view.frame.picture;
    if (blur)
        blurPeople(picture, view.boxes);
    return imageOf(picture);
}

void drawPeople(QPainter& painter, const QTransform& toDevice, const std::vector<Watched>& people, int selected) {
    painter.setRenderHint(QPainter::Antialiasing);
    overlays::Tags tags;
    for (const Watched& person : people) {
        if (!person.box)
            continue;
        const QRectF rect = toDevice.mapRect(rectOf(*person.box));
        const bool named = person.verdict.kind == Verdict::Kind::Named;
        // In a crowd, long tags hide each other, so only a name is spelt out.
        const QString open = person.verdict.kind == Verdict::Kind::TooShort ? "…" : "?";
        const QString tag = QString("%1 %2").arg(QString::number(person.number), named ? captionOf(person) : open);
        const QColor colour = named ? seriesColour(2) : QColor(110, 118, 130);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(person.number == selected ? Qt::white : colour,
                            person.number == selected || named ? 3 : 2, named ? Qt::SolidLine : Qt::DashLine));
        painter.drawRect(rect);
        tags.draw(painter, {rect.left(), std::max(rect.top() - 2, 1.4 * painter.fontMetrics().height())}, tag,
                  colour.darker(130));
        // The bar passes its middle when the person earns a name.
        const QRectF bar(rect.left(), rect.bottom() + 3, rect.width(), 5);
        painter.fillRect(bar, QColor(0, 0, 0, 150));
        painter.fillRect(bar.adjusted(0, 0, (person.verdict.confidence - 1) * bar.width(), 0),
                         named ? colour : seriesColour(1));
    }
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
        m_size = frame.size() * std::max(1.0, double(leastRows) / frame.height()) / 2 * 2;
        m_start = view.frame.time;
        m_boardWidth = m_board ? m_size.height() / 2 * 2 : 0;
        m_writer.emplace(m_file, cv::Size(m_size.width() + m_boardWidth, m_size.height()), fps);
    }
    const int number = qRound((view.frame.time - m_start) * fps);
    if (number <= m_number)
        return;
    QImage canvas = frame.scaled(m_size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                        .copy(0, 0, m_size.width() + m_boardWidth, m_size.height());
    {
        QPainter painter(&canvas);
        QFont font;
        font.setPixelSize(m_size.height() / 34);
        painter.setFont(font);
        drawPeople(
            painter,
            QTransform::fromScale(double(m_size.width()) / frame.width(), double(m_size.height()) / frame.height()),
            view.people);
        if (m_board)
            m_board->draw(painter, QRectF(m_size.width(), 0, m_boardWidth, m_size.height()), view.people,
                          view.frame.time, m_blurs);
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
