// Gives the window its colours, dark or light.
#pragma once

#include "plan_art/colours.h"

namespace sw::ui {

/// Styles the whole application.
void applyTheme();
/// Restyles the application, and remembers the choice.
void chooseTheme(bool light);

} // namespace sw::ui
