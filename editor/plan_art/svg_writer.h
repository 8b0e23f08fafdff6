// Turns what a painter draws into SVG. QSvgGenerator does that too, but its library would be loaded at every start of
// the command line, and it repeats a picture each time that it is drawn.
#pragma once

#include <QSize>

#include <functional>
#include <string>

class QPainter;

namespace sw::ui {

/// It keeps shapes in plain colours, and images. Text, dashes and clipping are left out.
std::string svgOf(QSize size, const std::function<void(QPainter&)>& draw);

} // namespace sw::ui
