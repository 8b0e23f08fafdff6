#include "edit/helpers/lifts.h"

#include "edit/helpers/joinery.h"
#include "edit/settle.h"
#include "edit/stamp.h"
#include "level/actions.h"

namespace sw::edit {
namespace {

constexpr int kLoneLiftHeight = 64;
constexpr int kLiftHeadroom = 72;

/// With the heights at which it waits.
Result<Sector> raisedToTop(const SectorLevel& level, SectorId sector, std::span<const HalfEdge> landings) {
    Sector platform = level.sectors()[sector];
    const auto floorBeyond = [&](HalfEdge landing) { return sectorBeyond(level, landing).floor; };
    const Sector& highest = sectorBeyond(level, std::ranges::max(landings, {}, floorBeyond));
    const int bottom = floorBeyond(std::ranges::min(landings, {}, floorBeyond));
    int top = std::max(platform.floor, highest.floor);
    if (top == bottom)
        top += kLoneLiftHeight;
    int ceiling = platform.ceiling;
    if (ceiling - top < doom::kPlayerHeight)
        ceiling = highest.ceiling - top < doom::kPlayerHeight ? top + kLiftHeadroom : highest.ceiling;
    if (!inMapRange(ceiling))
        return refused("heights run from {} to {}", kMinUnits, kMaxUnits);
    platform.floor = static_cast<std::int16_t>(top);
    platform.ceiling = static_cast<std::int16_t>(ceiling);
    return platform;
}

} // namespace

Result<SectorLevel> lift(const SectorLevel& level, const Box& box, const Styling& styling) {
    return stamp(level, box, modelAt(level, {}, box)).and_then([&](const SectorLevel& stamped) {
        return makeLift(stamped, {level.sectors().idLimit()}, styling);
    });
}

Result<SectorLevel> makeLift(const SectorLevel& level, SectorId sector, const Styling& styling) {
    std::vector<HalfEdge> landings = openingsOf(level, sector);
    std::erase_if(landings, [&](HalfEdge edge) { return isShut(sectorBeyond(level, edge)); });
    if (landings.empty())
        return refused("a lift must touch a room");
    Result<Sector> platform = raisedToTop(level, sector, landings);
    if (!platform)
        return failure(platform);
    const Fittings fittings(level, styling);
    platform->floorMaterial = fittings.plain(Fittings::Role::LiftFlat);
    Records records = level.records();
    records.sectors.set(sector, *platform);
    const Result<int> tag = tagFor(level, records, sector);
    if (!tag)
        return failure(tag);

    for (const HalfEdge opening : openingsOf(level, sector))
        dressForMoving(level, records, opening.line);
    const Material flank = fittings.plain(Fittings::Role::Lift);
    for (const HalfEdge landing : landings) {
        const int drop = platform->floor - sectorBeyond(level, landing).floor;
        if (drop > 0) {
            changeSide(level, records, landing.twin(), [&](Sidedef& side) {
                side.lower = flank;
                side.offsetX = side.offsetY = 0;
            });
            // Its flank moves with it.
            records.lines.modify(landing.line).flags &= ~doom::kLowerUnpegged;
        }
        const rules::Effect old = actionOf(level, level.lines()[landing.line]).effect;
        if (old != rules::Effect::None && old != rules::Effect::Lift)
            continue;
        const auto kind = drop > doom::kMaxStep ? profile::PresetKind::SwitchLift : profile::PresetKind::WalkLift;
        if (const Result<void> wired = wire(level, records, landing.twin(), kind, *tag); !wired)
            return failure(wired);
    }
    return settle(level, std::move(records));
}

} // namespace sw::edit
