#include "check/checks.h"
#include "check/standing.h"
#include "edit/properties.h"
#include "level/links.h"
#include "level/relief.h"

namespace sw::check {
namespace {

/// Engines take such a sector for a shut one. That is how pillars, rims of sky, control sectors and floors that move at
/// once are made, so only a room is worth a warning: one that is wide and has a wall, or one that holds a thing.
bool wasMeantAsRoom(const SectorLevel& level, SectorId id, bool holdsThing) {
    constexpr Coord kNarrowestLostRoom = 64 * kUnit;
    const Sector& sector = level.sectors()[id];
    const bool isDoor = std::ranges::any_of(level.edgesOf(id), [&](HalfEdge edge) {
        return edge.back && actionOf(level, level.lines()[edge.line]).aim == rules::Aim::Behind;
    });
    if (isDoor || !tagsOf(sector.tag, sector.extras).empty())
        return false;
    if (holdsThing)
        return true;
    const Box box = boxOf(level, id);
    const auto isWalled = [&](HalfEdge edge) { return !level.sectorOf(edge.twin()); };
    const auto isControl = [&](HalfEdge edge) { return isWalled(edge) && level.lines()[edge.line].special != 0; };
    return std::min(box.high.x - box.low.x, box.high.y - box.low.y) >= kNarrowestLostRoom &&
           !sector.ceilingMaterial.isSky() && std::ranges::any_of(level.edgesOf(id), isWalled) &&
           std::ranges::none_of(level.edgesOf(id), isControl);
}

} // namespace

void checkHeights(const SectorLevel& level, Problems& problems) {
    std::vector<SectorId> inverted;
    for (const auto& [id, sector] : level.sectors())
        if (sector.ceiling < sector.floor && !level.edgesOf(id).empty())
            inverted.push_back(id);
    if (inverted.empty())
        return;
    const std::map<SectorId, Relief> reliefs = reliefOf(level);
    std::set<SectorId> inhabited;
    for (const auto& [id, thing] : level.things())
        if (const profile::ThingType* type = level.profile().things.find(thing.type);
            type && (type->isStart || type->isMonster || type->isPickup))
            inhabited.insert(sectorHolding(level, thing.at));
    for (const SectorId id : inverted) {
        if (reliefs.contains(id) || !wasMeantAsRoom(level, id, inhabited.contains(id)))
            continue;
        const Sector& sector = level.sectors()[id];
        const Box area = boxOf(level, id);
        const auto raise = [sectors = std::array{id}, height = sector.floor](const SectorLevel& now) {
            return edit::changeSectors(now, sectors, {.ceiling = height});
        };
        problems.push_back({Severity::Warning, "ceiling-below-floor",
                            fmt::format("{} at {} has its ceiling ({}) below its floor ({})", describe(level, id),
                                        sw::describe(area.centre()), sector.ceiling, sector.floor),
                            area, std::vector{id}, Fix{"Raise ceiling to floor", raise}});
    }
}

} // namespace sw::check
