// Which IWAD levels are shown and played with. It is read only once a document needs pictures.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

/// The menu of IWADs.
void addIwadChoice(QWidget& window, editor::Workspace& workspace, Actions& actions);

/// For a map of `wad`, which may be null. A failure is announced. Null only if the user cancelled.
std::shared_ptr<const Assets> resourcesOfMap(editor::Workspace& workspace,
                                             const std::shared_ptr<const formats::LevelFile>& wad, const Level& level);

/// Gives the active document its resources, if there are any, as it is told them and as they are on disk.
void provideResources(editor::Workspace& workspace);

/// That of a document which is told none. Empty if there is none.
QString usualIwadOf(const editor::Document& document);
/// Empty if there is none.
QString iwadOf(const editor::Workspace& workspace, const editor::Document& document);

} // namespace sw::ui
