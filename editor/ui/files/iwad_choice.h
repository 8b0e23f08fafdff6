// Which IWAD levels are shown and played with. It is read only once a document needs pictures.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

/// The menu of IWADs.
void addIwadChoice(QWidget& window, editor::Workspace& workspace, Actions& actions);

/// For a map of `wad`, which may be null. A failure is announced. Null only if the user cancelled.
std::shared_ptr<const Assets> resourcesOfMap(editor::Workspace& workspace,
                                             const std::shared_ptr<const formats::LevelFile>& wad, const Level& level);

/// Gives the active document its resources, if it has none yet and there are any.
void provideResources(editor::Workspace& workspace);

/// Empty if there is none.
QString iwadOf(const editor::Document& document);

} // namespace sw::ui
