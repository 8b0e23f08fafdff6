// The Inspector's page for each kind of element, made from a profile's table of fields.
#pragma once

#include "ui/fields/form.h"

namespace sw::ui {

/// It serves the levels that have this profile.
Form* makePage(editor::Element kind, const profile::Profile& profile, editor::Workspace& workspace);

} // namespace sw::ui
