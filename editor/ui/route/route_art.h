// A route on the plan: its line, its numbered steps, and the places where the player is stopped.
#pragma once

#include "plan_art/viewport.h"
#include "ui/route/route_list.h"

class QPainter;

namespace sw::ui {

/// The choice has a route, and is of that solution.
void drawRoute(QPainter& painter, const Viewport& view, const solve::Solution& solution, const RouteChoice& choice);

} // namespace sw::ui
