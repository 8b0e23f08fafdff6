#include "solve/walking_range.h"

#include "playtest/level_map.h"
#include "solve/search/plan.h"

namespace sw::solve {

WalkingRange::WalkingRange(const SectorLevel& level) {
    constexpr int kMiddleSkill = 3;
    const playtest::LevelMap map(bsp::LiveScene(level), {});
    const std::optional<Play> start = Play::start(map, kMiddleSkill);
    if (!start)
        return;
    const Goals goals(map);
    Ways ways(*start, goals, pilotsAbility());
    const Lessons none;
    const Plan plan(ways, none, *start, {.mayLeap = false});
    for (const RegionId id : plan.reachedRegions()) {
        const Region& region = ways.terrain()[id];
        cells_[{region.tile.x, region.tile.y}] |= region.cells;
    }
}

bool WalkingRange::has(Vec2 place) const {
    constexpr float kHalfCell = kCellSize / 2.0F;
    for (const float x : {-kHalfCell, kHalfCell}) {
        for (const float y : {-kHalfCell, kHalfCell}) {
            const Cell cell = Cell::at(place + Vec2{x, y});
            const auto found = cells_.find({cell.tile().x, cell.tile().y});
            if (found != cells_.end() && (found->second & maskOf(cell)) != 0)
                return true;
        }
    }
    return false;
}

} // namespace sw::solve
