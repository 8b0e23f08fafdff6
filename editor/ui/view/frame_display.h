// Puts a software frame on the screen.
#pragma once

#include "raster/frame.h"

#include <QWidget>

#include <functional>

namespace sw::ui {

/// Gives the frame to show, which is stretched over the display.
using FrameSource = std::function<const raster::Frame&()>;

/// An OpenGL widget, whose quad turns the column-major frame for free, or a plain widget where no context can be made.
QWidget* makeFrameDisplay(FrameSource source, QWidget* parent);

} // namespace sw::ui
