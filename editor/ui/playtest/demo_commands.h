// Opens a Doom demo to watch, and saves a run as one.
#pragma once

#include "playtest/demo.h"
#include "ui/common/actions.h"

namespace sw::ui {

bool isDemoPath(const QString& path);
/// In the active level, or in the map of its file that the demo is for. Says why, if it cannot.
void watchDemo(QWidget& window, editor::Workspace& workspace, const QString& path);
/// Asks for the file, and says how it went.
void saveDemoAs(QWidget& window, editor::Workspace& workspace, const Result<playtest::SavedDemo>& demo);

void addDemoActions(QWidget& window, editor::Workspace& workspace, Actions& actions);

} // namespace sw::ui
