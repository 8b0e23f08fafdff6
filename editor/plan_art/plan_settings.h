// What a plan is asked to show, as documents and the workspace keep it.
#pragma once

#include <QSize>

namespace sw::editor {

/// The middle of the plan in map units, and its scale in pixels to the unit.
struct PlanPlace {
    double x = 0;
    double y = 0;
    double scale = 1;
    /// The size of the plan that the whole level was fitted into, until the user pans or zooms.
    QSize fittedInto;
};

enum class PlanFill { FloorColour, Height, Light, Flats };

enum class PlanOverlay { None, Automap, Sound, Secrets };

} // namespace sw::editor
