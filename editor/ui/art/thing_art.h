// How each type of thing looks on the plan and in lists.
#pragma once

#include "profile/profile.h"

#include <QColor>
#include <QIcon>

namespace sw {
class Resources;
}

namespace sw::ui {

/// That of its category, or of a key itself.
QColor thingColour(const profile::Profile& profile, int type);
/// In map units.
int thingRadius(const profile::Profile& profile, int type);
/// Its sprite where `resources` has one, and otherwise a disc of its colour.
QIcon thingIcon(const profile::Profile& profile, int type, const Resources* resources);

} // namespace sw::ui
