// What stops a port's engine or goes wrong in it, in a file for each subject. See docs/engine-errors.md.
#pragma once

#include "check/engine_faults/engine.h"

namespace sw::check {

// These may find errors, or cost next to nothing.
void checkLineTables(const Engine& engine, Problems& problems);
void checkMovers(const Engine& engine, Problems& problems);
void checkThingTables(const Engine& engine, Problems& problems);
void checkPolyobjects(const Engine& engine, Problems& problems);
void checkMapSize(const Engine& engine, Problems& problems);
void checkMapSlot(const Engine& engine, Problems& problems);
void checkMapFormat(const Engine& engine, Problems& problems);
void checkPictureTables(const Engine& engine, Problems& problems);
void checkPictureLumps(const Engine& engine, Problems& problems);

// These give only warnings, and are left out of `Scope::Quick`.
void checkTouchedSpecials(const Engine& engine, Problems& problems);
void checkSavegame(const Engine& engine, Problems& problems);
void checkStuckInThings(const Engine& engine, Problems& problems);
void checkWallGlitches(const Engine& engine, Problems& problems);

void checkEngineFaults(const Engine& engine, Scope scope, Problems& problems);

} // namespace sw::check
