// The properties of each kind of element.
#pragma once

#include "ui/fields/form.h"

namespace sw::ui {

Form* makePage(editor::Element kind, editor::Workspace& workspace);

} // namespace sw::ui
