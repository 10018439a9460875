#include "ui/identify/live_viewer.h"

#include "core/vision/imaging/clip.h"
#include "ui/common/pictures.h"
#include "ui/common/widgets.h"
#include "ui/identify/board_style.h"

#include <QMouseEvent>
#include <QPainter>

namespace amble {

LiveViewer::LiveViewer(std::optional<MatchBoard> board) : m_board(std::move(board)) {
    // The clips go on playing while the video is paused.
    connect(&m_ticker, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    if (m_board)
        m_ticker.start(1000 / clipPicturesPerSecond);
    named(this, "liveViewer", tr("The watched picture"));
    setMinimumSize(240, 180);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void LiveViewer::setView(WatchView view) {
    m_view = std::move(view);
    update();
}

void LiveViewer::setBlurPeople(bool blur) {
    m_blurs = blur;
    update();
}

void LiveViewer::select(int number) {
    m_selected = number;
    update();
}

void LiveViewer::setMessage(const QString& message) {
    m_message = message;
    update();
}

QRect LiveViewer::pictureArea() const {
    const cv::Mat& picture = m_view.frame.picture;
    return m_board ? MatchBoard::pictureArea(size(), {picture.cols, picture.rows}) : rect();
}

QTransform LiveViewer::toWidget() const {
    return fitted(m_view.frame.picture.size(), pictureArea());
}

void LiveViewer::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), board::ground);
    if (isWindow()) {
        QFont large = font();
        large.setPixelSize(std::max(14, height() / 40));
        painter.setFont(large);
    }
    if (!m_view.frame.picture.empty()) {
        const QImage frame = frameOf(m_view, m_blurs);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, toWidget().m11() > 1.5);
        painter.drawImage(toWidget().mapRect(QRectF(frame.rect())), frame);
        drawPeople(painter, toWidget(), m_view.people, pictureArea(), m_selected);
    }
    if (m_board)
        m_board->draw(painter, size(), m_view, m_clock.seconds(), m_blurs);
    if (m_message.isEmpty())
        return;
    constexpr int flags = int(Qt::AlignCenter) | Qt::TextWordWrap;
    const QRect room = pictureArea().adjusted(30, 0, -30, 0);
    painter.fillRect(painter.boundingRect(room, flags, m_message).adjusted(-12, -8, 12, 8),
                     QColor(16, 17, 20, 210));
    painter.setPen(Qt::white);
    painter.drawText(room, flags, m_message);
}

void LiveViewer::mousePressEvent(QMouseEvent* event) {
    for (const Watched& person : m_view.people)
        if (person.box && toWidget().mapRect(rectOf(*person.box)).contains(event->position()))
            emit personClicked(person.number);
}

} // namespace amble
