// The commands that start, switch, rename, copy and remove the maps of a WAD, a PK3 or a folder.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

/// Asks for the slot, the game, the port and the format, and starts an empty map: alone, or in the active document's
/// file, which is offered first if `inFile`.
void newMap(QWidget& window, editor::Workspace& workspace, bool inFile);

/// For the file of the active document.
void addMapActions(QWidget& window, editor::Workspace& workspace, Actions& actions);

} // namespace sw::ui
