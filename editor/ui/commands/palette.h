// The command palette.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

void addCommandPalette(Actions& actions, QWidget& window);

} // namespace sw::ui
