// Gives the active document its textures once it needs them, keeps them as they are on disk, and announces their damage
// once.
#pragma once

#include "document/workspace.h"

namespace sw::ui {

/// For as long as `owner` lives.
void supplyPictures(editor::Workspace& workspace, QObject& owner);

} // namespace sw::ui
