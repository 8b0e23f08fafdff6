#include "check/engine_faults/faults.h"

#include <array>

namespace sw::check {

void checkEngineFaults(const Engine& engine, Scope scope, Problems& problems) {
    constexpr std::array kQuick{checkLineTables, checkMovers,  checkThingTables,   checkPolyobjects,
                                checkMapSize,    checkMapSlot, checkPictureTables, checkPictureLumps};
    constexpr std::array kSlow{checkTouchedSpecials, checkSavegame, checkStuckInThings, checkWallGlitches};
    for (const auto run : kQuick)
        run(engine, problems);
    if (scope == Scope::All)
        for (const auto run : kSlow)
            run(engine, problems);
}

} // namespace sw::check
