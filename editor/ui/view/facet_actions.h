// The commands on the surfaces and things of the 3-D view.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

class ViewPanel;

/// They act on `FacetEditor::subject`, and on all that is selected along with it.
void addFacetActions(Actions& actions, QMenu& parent, editor::Workspace& workspace, ViewPanel& view);

} // namespace sw::ui
