// The commands on a surface of the 3-D view: its material, and the offsets of its texture.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

class FacetEditor;

/// They act on what is pointed at, or else on what is in the middle of `view`.
void addFacetActions(Actions& actions, editor::Workspace& workspace, FacetEditor& editor, QWidget& view);

} // namespace sw::ui
