#include "ui/common/figure.h"

#include "core/base/error.h"
#include "core/system/files.h"
#include "ui/common/theme.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>
#include <QScopeGuard>
#include <QSvgGenerator>

namespace amble {

QByteArray pngOf(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QImage Figure::image(QSize size) {
    QImage picture(size * 2, QImage::Format_RGB32);
    picture.setDevicePixelRatio(2);
    drawOn(picture, size);
    return picture;
}

void Figure::save(const QString& file, QSize size) {
    setPalette(themePalette(false));
    const auto restore = qScopeGuard([this] { setPalette({}); });
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const QString type = QFileInfo(file).suffix().toLower();
    if (type == "png") {
        buffer.write(pngOf(image(size)));
    } else if (type == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(logicalDpiX());
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        drawOn(svg, size);
    } else if (type == "pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(logicalDpiX());
        pdf.setPageSize(QPageSize(QSizeF(size) / logicalDpiX(), QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        drawOn(pdf, size);
    } else {
        throw Error(Fault::Usage, "Cannot write {}: end its name with .png, .svg or .pdf.", file.toStdString());
    }
    writeFile(fromQt(file), buffer.data().toStdString());
}

} // namespace amble
