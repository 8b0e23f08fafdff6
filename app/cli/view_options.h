// The options that say what a frame shows: --size and --at.
#pragma once

#include "bsp/viewpoint.h"
#include "level/error.h"
#include "raster/frame.h"

#include <QSize>

namespace sw::cli {

/// From `--size`.
Result<QSize> parseSize(const std::string& text);
/// `text` is WxH.
Result<raster::Frame> blankFrame(const std::string& text);

/// `text` is X,Y,DEGREES, if it is given.
Result<std::optional<bsp::Viewpoint>> parseViewpoint(const std::optional<std::string>& text);

/// From map units, and an angle of any size.
bsp::Viewpoint viewpoint(double x, double y, double degrees);

} // namespace sw::cli
