#pragma once

#include <QIcon>
#include <QPalette>

namespace amble {

enum class Theme : std::uint8_t { System, Light, Dark };

QPalette themePalette(bool dark);
void applyTheme(Theme theme);

/// One of resources/icons, drawn at any resolution in the theme's text colour.
QIcon icon(const QString& name);

/// Colours for tracks and curves, after Okabe and Ito's set, which colour-blind people can tell apart.
QColor seriesColour(int index);
QColor warningColour();

} // namespace amble
