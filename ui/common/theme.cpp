#include "ui/common/theme.h"

#include "core/methods/resources.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QStyleHints>
#include <QSvgRenderer>

#include <array>

namespace amble {
namespace {

class TintedIcon final : public QIconEngine {
public:
    explicit TintedIcon(QByteArray svg) : m_svg(std::move(svg)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor colour = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::Text);
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", colour.name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIcon(m_svg); }

private:
    QByteArray m_svg;
};

} // namespace

QPalette themePalette(bool dark) {
    const auto pick = [dark](QRgb light, QRgb night) { return QColor(dark ? night : light); };
    QPalette palette(pick(0xffffff, 0x31353c), pick(0xf4f5f7, 0x22252a));
    palette.setColor(QPalette::Base, pick(0xffffff, 0x1a1c20));
    palette.setColor(QPalette::AlternateBase, pick(0xeceef2, 0x282c32));
    palette.setColor(QPalette::Mid, pick(0xd0d5dd, 0x414751));
    palette.setColor(QPalette::Midlight, pick(0xe1e4ea, 0x343941));
    palette.setColor(QPalette::PlaceholderText, pick(0x5f6875, 0x9ba4b1));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    for (const auto role : {QPalette::Highlight, QPalette::Accent, QPalette::Link})
        palette.setColor(role, pick(0x1f6fd0, 0x3379d1));
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, pick(0x1c2128, 0xe4e7eb));
        palette.setColor(QPalette::Disabled, role, pick(0xa3aab5, 0x666e7a));
    }
    return palette;
}

void applyTheme(Theme theme) {
    const bool systemDark = QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
    // A style sheet reads the palette only when it is set.
    qApp->setStyleSheet({});
    QApplication::setStyle("Fusion");
    QApplication::setPalette(themePalette(theme == Theme::System ? systemDark : theme == Theme::Dark));
    qApp->setStyleSheet(QString::fromStdString(resourceText("style.qss")));
}

QIcon icon(const QString& name) {
    return QIcon(new TintedIcon(QByteArray::fromStdString(resourceText("icons/" + name.toStdString() + ".svg"))));
}

QColor seriesColour(int index) {
    constexpr std::array<QRgb, 7> colours{0x2b8cd6, 0xe69f00, 0x00a87a, 0xcc79a7, 0xd55e00, 0x56c4e9, 0xb8ad1f};
    return {colours[std::size_t(index) % colours.size()]};
}

QColor warningColour() {
    return {QRgb(0xd55e00)};
}

} // namespace amble
