// The Statistics dock: monsters, health and ammunition on each skill.
#pragma once

#include "ui/common/docks.h"

namespace sw::ui {

void addStatisticsDock(Docks& docks, editor::Workspace& workspace);

} // namespace sw::ui
