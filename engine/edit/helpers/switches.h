// A switch on a wall that works a door, a lift or a floor.
#pragma once

#include "edit/helpers/fittings.h"
#include "level/error.h"

namespace sw::edit {

enum class SwitchAction { Fitting, OpenDoor, CycleDoor, Lift, LowerFloor, RaiseFloor };

/// The nearest line within `reach` that can carry a switch: a wall, or a riser of the player's height. It may be none.
LineId switchWallNear(const SectorLevel& level, Point at, Coord reach);
/// A shut sector opens, a lift drops, and any other floor goes to the neighbour that it is furthest from. Refused for
/// one that is level with all.
Result<SwitchAction> fittingAction(const SectorLevel& level, SectorId target);

/// Cuts a panel of the picture's width out of the line, as near to `at` as there is room. Where the picture would
/// repeat upwards, it goes into an alcove. A door no longer opens to a push, unless it is locked.
Result<SectorLevel> makeSwitch(const SectorLevel& level, LineId line, Point at, SectorId target, SwitchAction action,
                               const Styling& styling = {});

} // namespace sw::edit
