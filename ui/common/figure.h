#pragma once

#include <QWidget>

namespace amble {

/// A chart that can also be drawn outside the window.
class Figure : public QWidget {
public:
    /// Draws the whole chart into the top left `size` of a device.
    virtual void drawOn(QPaintDevice& device, QSize size) = 0;

    /// At twice the size, for sharpness.
    QImage image(QSize size);
    /// As PNG, SVG or PDF, by the file's extension, in the light theme.
    void save(const QString& file, QSize size = {800, 600});
};

/// The bytes of a PNG file.
QByteArray pngOf(const QImage& image);

} // namespace amble
