// The commands on the things of the 3-D view. The type that they pick and place is the Place Thing tool's.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

class ViewPanel;

void addThingActions(Actions& actions, QMenu& parent, editor::Workspace& workspace, ViewPanel& view);

// What the commands on a surface's material do when they meet a thing.
void chooseThingType(editor::Workspace& workspace, ViewPanel& view, ThingId thing);
void pickThingType(editor::Workspace& workspace, ViewPanel& view, ThingId thing);
void pasteThingType(editor::Workspace& workspace, ViewPanel& view, ThingId thing);

} // namespace sw::ui
