// The colours of the plan and the window, dark or light.
#pragma once

#include "common/rgb.h"

#include <QColor>

namespace sw::ui {

struct Theme {
    QColor window, base, raised, border, outline, text, muted, accent, chosen, error, warning;
    // The plan.
    QColor paper, grid, wall, portal, special, selected, hovered, start, thing, camera;
};

const Theme& theme();
bool themeIsLight();
/// It starts dark.
void setThemeIsLight(bool light);

inline QColor toColor(Rgb colour) {
    return {colour.red, colour.green, colour.blue};
}

/// `part` of the way from one colour to another.
QColor mix(const QColor& from, const QColor& to, double part);
/// `alpha` is out of 255.
inline QColor faded(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

} // namespace sw::ui
