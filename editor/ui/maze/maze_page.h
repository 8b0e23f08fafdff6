// The Inspector's page for a maze: its size and its rules.
#pragma once

#include "ui/fields/form.h"

namespace sw::ui {

Form* makeMazePage(editor::Workspace& workspace);

} // namespace sw::ui
