// File > Convert Map Format, and the question about losses that Export shares with it.
#pragma once

#include "document/workspace.h"
#include "edit/convert.h"
#include "ui/common/actions.h"

namespace sw::ui {

/// Lists what would be lost, if anything, and asks. Empty if the user declines, or once told why it cannot be done.
std::optional<edit::Converted> convertIfAgreed(QWidget& window, const Level& level, MapFormat format);

/// For a map whose namespace is the game's own.
QString namespaceAdvice();

void addConvertActions(QWidget& window, editor::Workspace& workspace, Actions& actions);

} // namespace sw::ui
