// Plays a run's commands again from the start, and notes what happens. The route is what this has seen.
#pragma once

#include "solve/model/play.h"

namespace sw::solve {

/// With `endsInTrap`, the last fall that is more than a step counts among the steps.
Route routeOf(const Play& start, const Play& played, const Goals& goals, bool endsInTrap = false);

} // namespace sw::solve
