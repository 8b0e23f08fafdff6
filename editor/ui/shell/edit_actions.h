// The Edit menu.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

void addEditActions(Actions& actions, editor::Workspace& workspace);

} // namespace sw::ui
