#include "ui/common/figure.h"

#include "core/base/error.h"
#include "core/system/files.h"
#include "ui/common/theme.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QPicture>
#include <QScopeGuard>
#include <QSvgGenerator>

namespace amble {

QByteArray pngOf(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QImage Figure::image(QSize size, const QString& title) {
    QImage picture(size * 2, QImage::Format_RGB32);
    picture.setDevicePixelRatio(2);
    drawWithTitle(picture, size, title);
    return picture;
}

void Figure::drawWithTitle(QPaintDevice& device, QSize size, const QString& title) {
    if (title.isEmpty()) {
        drawOn(device, size);
        return;
    }
    // A file's device takes one painter, so the chart is recorded first.
    const int band = 2 * fontMetrics().height();
    QPicture chart;
    drawOn(chart, size - QSize(0, band));
    QPainter painter(&device);
    painter.fillRect(QRect({}, size), palette().base());
    painter.drawPicture(0, band, chart);
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(palette().text().color());
    painter.drawText(QRect(0, 0, size.width(), band), Qt::AlignCenter, title);
}

void Figure::save(const QString& file, QSize size, const QString& title) {
    setPalette(themePalette(false));
    const auto restore = qScopeGuard([this] { setPalette({}); });
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const QString type = QFileInfo(file).suffix().toLower();
    if (type == "png") {
        buffer.write(pngOf(image(size, title)));
    } else if (type == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(logicalDpiX());
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        drawWithTitle(svg, size, title);
    } else if (type == "pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(logicalDpiX());
        pdf.setPageSize(QPageSize(QSizeF(size) / logicalDpiX(), QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        drawWithTitle(pdf, size, title);
    } else {
        throw Error(Fault::Usage, "Cannot write {}: end its name with .png, .svg or .pdf.", file.toStdString());
    }
    writeFile(fromQt(file), buffer.data().toStdString());
}

} // namespace amble
