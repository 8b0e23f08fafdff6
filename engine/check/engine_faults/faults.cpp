#include "check/engine_faults/faults.h"

#include <array>

namespace sw::check {

void checkEngineFaults(const Engine& engine, Scope scope, Problems& problems) {
    constexpr std::array kCheap{checkLineTables,  checkMovers,  checkThingTables,
                                checkPolyobjects, checkMapSlot, checkMapFormat};
    constexpr std::array kSlow{checkTouchedSpecials, checkSavegame, checkStuckInThings, checkWallGlitches};
    if (engine.pictures.forBoard)
        return;
    for (const auto run : kCheap)
        run(engine, problems);
    // These take some milliseconds, which a quick check spends only where they can find an error.
    if (scope == Scope::All || engine.severityOf(Harm::Stops) == Severity::Error)
        checkMapSize(engine, problems);
    if (scope == Scope::All || engine.hasAllResources()) {
        checkPictureTables(engine, problems);
        checkPictureLumps(engine, problems);
    }
    if (scope == Scope::All)
        for (const auto run : kSlow)
            run(engine, problems);
}

} // namespace sw::check
