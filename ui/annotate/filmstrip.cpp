#include "ui/annotate/filmstrip.h"

#include "ui/annotate/overlays.h"
#include "ui/common/pictures.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QMouseEvent>
#include <QPainter>
#include <opencv2/core.hpp>

namespace amble {
namespace {

QImage greyImage(const cv::Mat& shares) {
    cv::Mat bytes;
    shares.convertTo(bytes, CV_8U, 255);
    return imageOf(bytes);
}

/// The channels side by side: flow in colour, then the others as they are.
QImage pictureOf(const cv::Mat& values, const RegionFormat& format, float gain) {
    std::vector<cv::Mat> channels;
    cv::split(values, channels);
    std::vector<QImage> panels;
    if (format.flowScale > 0) {
        cv::Mat flow;
        cv::merge(channels.data(), 2, flow);
        panels.push_back(imageOf(colourCode(flow - cv::Scalar::all(format.flowZero), format.flowScale / gain)));
        channels.erase(channels.begin(), channels.begin() + 2);
    }
    if (channels.size() == 3) {
        std::ranges::reverse(channels); // networks take RGB
        cv::Mat colour;
        cv::merge(channels, colour);
        channels = {colour};
    }
    std::ranges::transform(channels, std::back_inserter(panels), greyImage);
    QImage picture(values.cols * int(panels.size()), values.rows, QImage::Format_RGB32);
    QPainter painter(&picture);
    for (int i = 0; i < std::ssize(panels); ++i)
        painter.drawImage(i * values.cols, 0, panels[i]);
    return picture;
}

} // namespace

Strip Strip::of(const Regions& regions, const RegionFormat& format, float gain) {
    Strip strip{.shape = Filmstrip::tr("%1 steps of %2×%3×%4")
                             .arg(regions.steps())
                             .arg(format.size.width)
                             .arg(format.size.height)
                             .arg(format.channels),
                .dropped = regions.dropped(),
                .mirrored = regions.mirrored(),
                .frames = regions.frames()};
    cv::Mat energy = cv::Mat::zeros(format.size, CV_32F);
    for (int step = 0; step < regions.steps(); ++step) {
        const cv::Mat values = regions.picture(step);
        strip.cells.push_back({regions.frames()[step], pictureOf(values, format, gain)});
        if (cv::Mat mask; format.maskChannel >= 0) {
            cv::extractChannel(values, mask, format.maskChannel);
            energy += mask / regions.steps();
        }
    }
    if (format.maskChannel >= 0)
        strip.energy = greyImage(energy);
    for (const auto& [frame, reason] : regions.dropped())
        strip.cells.push_back({frame, {}, reason});
    std::ranges::stable_sort(strip.cells, {}, &Cell::frame);
    return strip;
}

Filmstrip::Filmstrip(Player& player) : m_player(player) {
    setAccessibleName(tr("Regions of the selected walk"));
    setMinimumHeight(84);
    connect(&player, &Player::moved, this, qOverload<>(&QWidget::update));
}

void Filmstrip::setStrip(Strip strip, const QString& message) {
    m_strip = std::move(strip);
    m_message = message;
    for (const Strip::Cell& cell : m_strip.cells)
        if (!cell.picture.isNull())
            m_aspect = double(cell.picture.width()) / cell.picture.height();
    update();
}

int Filmstrip::current() const {
    const auto cell = std::ranges::lower_bound(m_strip.cells, m_player.frame(), {}, &Strip::Cell::frame);
    return std::min(int(cell - m_strip.cells.begin()), int(m_strip.cells.size()) - 1);
}

QRectF Filmstrip::placeOf(int offset) const {
    const double tall = height() - fontMetrics().height() - 6;
    const double wide = tall * m_aspect;
    return {(width() - wide) / 2 + offset * (wide + 5), 3, wide, tall};
}

void Filmstrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const auto caption = [&](const QRectF& place, const QString& text) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(QRectF(place.bottomLeft(), QPointF(place.right(), height())), Qt::AlignCenter, text);
    };
    if (m_strip.cells.empty()) {
        caption(QRectF(0, 0, width(), 0), m_message);
        return;
    }
    const int middle = current();
    for (int i = 0; i < std::ssize(m_strip.cells); ++i) {
        const Strip::Cell& cell = m_strip.cells[i];
        const QRectF place = placeOf(i - middle);
        if (!place.intersects(rect()))
            continue;
        if (cell.picture.isNull()) {
            QFont small = font();
            small.setPointSizeF(font().pointSizeF() * 0.85);
            painter.fillRect(place, QColor(0xe0, 0x20, 0x30, 40));
            painter.setPen(palette().text().color());
            painter.setFont(small);
            painter.drawText(place.adjusted(2, 0, -2, 0), Qt::AlignCenter | Qt::TextWordWrap,
                             tr("Dropped: %1").arg(qs(describe(cell.reason))));
            painter.setFont(font());
        } else {
            painter.drawImage(place, cell.picture);
        }
        painter.setPen(cell.frame == m_player.frame() ? QPen(palette().highlight(), 3) : QPen(palette().mid(), 1));
        painter.drawRect(place);
        caption(place, QString::number(cell.frame));
    }
    if (!m_strip.energy.isNull()) {
        const double tall = placeOf(0).height();
        const QRectF place(6, 3, tall * m_strip.energy.width() / m_strip.energy.height(), tall);
        painter.fillRect(QRectF(0, 0, place.right() + 12, height()), palette().base());
        painter.drawImage(place, m_strip.energy);
        caption(place.adjusted(-6, 0, 12, 0), tr("Mean"));
    }
    if (const QString sign = tr("⇆ Mirrored: left and right swap colours"); m_strip.mirrored)
        overlays::drawTag(painter, QPointF(width() - fontMetrics().horizontalAdvance(sign) - 8, height()), sign,
                          QColor(60, 66, 76));
}

void Filmstrip::mousePressEvent(QMouseEvent* event) {
    const int middle = current();
    for (int i = 0; i < std::ssize(m_strip.cells); ++i)
        if (placeOf(i - middle).contains(event->position()))
            m_player.seek(m_strip.cells[i].frame);
}

void Filmstrip::wheelEvent(QWheelEvent* event) {
    m_player.step(event->angleDelta().y() > 0 ? -1 : 1);
}

} // namespace amble
