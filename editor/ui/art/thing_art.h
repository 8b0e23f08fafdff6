// How each type of thing looks in lists.
#pragma once

#include "plan_art/thing_marks.h"

#include <QIcon>

namespace sw {
class Resources;
}

namespace sw::ui {

/// Its sprite where `resources` has one, and otherwise a disc of its colour.
QIcon thingIcon(const profile::Profile& profile, int type, const Resources* resources);

} // namespace sw::ui
