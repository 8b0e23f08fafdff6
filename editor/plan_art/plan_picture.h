// The plan of a whole level as a PNG or an SVG, for the window and the command line alike. It needs no display.
#pragma once

#include "level/error.h"
#include "level/level.h"
#include "plan_art/plan_look.h"
#include "plan_art/viewport.h"

#include <functional>

class QPainter;

namespace sw::ui {

/// Whether the name ends as one of those formats does.
bool namesPlanPicture(const std::string& path);

/// In the level's own proportions, and large enough for its things to show, but at most 4096 pixels a side.
QSize planPictureSize(const Level& level);

using PlanPictureOverlay = std::function<void(QPainter&, const Viewport&)>;

/// The bytes for a file of that name. It has no grid, selection or tracing picture, whatever `look` has.
Result<std::string> planPictureOf(const Level& level, PlanLook look, QSize size, const std::string& path,
                                  const PlanPictureOverlay& overlay = {});

} // namespace sw::ui
