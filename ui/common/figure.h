#pragma once

#include <QWidget>

namespace amble {

/// A chart that can also be drawn outside the window.
class Figure : public QWidget {
public:
    /// Draws the whole chart into the top left `size` of a device.
    virtual void drawOn(QPaintDevice& device, QSize size) = 0;

    /// At twice the size, for sharpness.
    QImage image(QSize size, const QString& title = {});
    /// As PNG, SVG or PDF, by the file's extension, in the light theme. A title goes above the chart.
    void save(const QString& file, QSize size = {800, 600}, const QString& title = {});

private:
    void drawWithTitle(QPaintDevice& device, QSize size, const QString& title);
};

/// The bytes of a PNG file.
QByteArray pngOf(const QImage& image);

} // namespace amble
