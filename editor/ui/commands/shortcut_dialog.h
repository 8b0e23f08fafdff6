// The dialog that rebinds keys.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

void addShortcutDialog(Actions& actions, QWidget& window);

} // namespace sw::ui
