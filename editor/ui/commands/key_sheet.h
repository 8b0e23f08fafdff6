// The Help menu's sheet of the keys as they are bound now.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

void addKeySheet(Actions& actions, QWidget& window);

} // namespace sw::ui
