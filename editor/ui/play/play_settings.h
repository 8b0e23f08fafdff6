// What Play in Doom tells the engine, remembered from one day to the next.
#pragma once

#include "document/doom_engines.h"

class QWidget;

namespace sw::ui {

editor::PlaySettings playSettings();
void editPlaySettings(QWidget& window);

} // namespace sw::ui
