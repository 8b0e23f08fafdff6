#include "formats/flash/played_level.h"

#include "formats/flash/sections.h"
#include "pack/meanings.h"
#include "pack/needs.h"
#include "world/destinations.h"
#include "world/lights.h"
#include "world/triggers.h"
#include "world/world.h"

#include <set>

namespace sw::formats {
namespace {

/// Stairs take another way where a step is busy, and a door may be started twice over.
constexpr std::uint32_t kSpareSectors = 8;
/// So many movers are kept even at the cost of bodies.
constexpr std::uint32_t kUsualMovers = 48;

std::uint32_t countSet(const std::vector<bool>& flags) {
    return static_cast<std::uint32_t>(std::ranges::count(flags, true));
}

} // namespace

PlayedLevel::PlayedLevel(const bsp::LiveScene& scene, std::string mapName)
    : name(std::move(mapName)), map(scene, name), moves(map.facts().capacity.sectors), changes(moves.size()),
      lineNumbers_(scene.level().lines()), sectorNumbers_(scene.level().sectors()) {
    std::vector<std::byte> memory(world::State::sizeFor(map.facts().capacity));
    world::State state(map, memory);
    world::start(state, {.skill = pack::kPackedSkill, .scope = world::Scope::Machinery});
    takeMovers(state);
    std::set<std::pair<int, Bytes>> tried;
    for (world::Index index = 0; index < map.facts().capacity.triggers; ++index) {
        const world::Trigger trigger = map.trigger(index);
        const rules::Action& action = trigger.action;
        const bool isNeverSetOff = trigger.line != world::kNone && !action.byPlayer.any() && !action.byMonster.any();
        const bool isNew = tried.emplace(action.tag, bytesOf(pack::recordOf(trigger))).second;
        if (isNeverSetOff || (!isNew && action.aim != rules::Aim::Behind))
            continue;
        world::setOff(state, index, nullptr);
        takeMovers(state);
        if (isNew && action.manner.litTag != 0)
            world::forEachTagged(state, action.manner.litTag, [&](world::Index sector) { changes[sector] = true; });
    }
    for (world::Index sector = 0; sector < changes.size(); ++sector)
        if (state.findChanged(sector) || map.sector(sector).traits.secret)
            changes[sector] = true;
}

void PlayedLevel::takeMovers(world::State& state) {
    mostAtOnce_ = std::max(mostAtOnce_, state.movers.size());
    for (const world::Mover& mover : state.movers) {
        moves[mover.sector] = true;
        world::ChangedSector& sector = *state.changing(mover.sector);
        sector.floorBusy = false;
        sector.ceilingBusy = false;
    }
    state.movers.removeIf([](const world::Mover& /*mover*/) { return true; });
}

std::uint16_t PlayedLevel::lineNumber(world::Index line) const {
    return static_cast<std::uint16_t>(lineNumbers_({line}).value);
}

std::uint16_t PlayedLevel::sectorNumber(world::Index sector) const {
    const bool standsForNone = sector == level().sectors().idLimit();
    return static_cast<std::uint16_t>(standsForNone ? level().sectors().size() : sectorNumbers_({sector}).value);
}

bool PlayedLevel::isPacked(world::Index thing) const {
    return (map.thing(thing).skills >> pack::kPackedSkill & 1) != 0;
}

bool PlayedLevel::hasAction(FunctionRef<bool(const rules::Action&)> isSought) const {
    for (world::Index index = 0; index < map.facts().capacity.triggers; ++index)
        if (isSought(map.trigger(index).action))
            return true;
    return false;
}

world::Capacity PlayedLevel::wantedCapacity() const {
    world::Capacity wanted = map.facts().capacity;
    wanted.sectors = static_cast<std::uint32_t>(level().sectors().size() + 1);
    wanted.things = static_cast<std::uint32_t>(level().things().size());
    wanted.changedSectors = std::min(wanted.changedSectors, countSet(changes) + kSpareSectors);
    // Only Doom keeps a floor and a ceiling from moving at once.
    const std::uint32_t planes = map.facts().engine == world::Engine::Doom ? 1 : 2;
    wanted.movers = std::min(wanted.movers, std::max(countSet(moves) * planes, mostAtOnce_) + kSpareSectors);
    wanted.lights = std::min(wanted.lights, countSet(changes) * world::kMostLightsInSector);
    return wanted;
}

world::Capacity PlayedLevel::boardCapacity() const {
    world::Capacity capacity = wantedCapacity();
    const auto cut = [&](std::uint32_t& count, std::uint32_t least, std::size_t bytesEach) {
        const std::size_t excess =
            std::max<std::size_t>(world::State::sizeFor(capacity), pack::kStateRam) - pack::kStateRam;
        const auto spared = static_cast<std::uint32_t>((excess + bytesEach - 1) / bytesEach);
        count = std::min(count, std::max(least, count - std::min(count, spared)));
    };
    std::uint32_t starts = 0;
    for (world::Index thing = 0; thing < map.facts().capacity.things; ++thing)
        starts += map.thing(thing).role == world::Role::Start && isPacked(thing) ? 1 : 0;
    // What is least likely to be missed goes first.
    cut(capacity.movers, std::max(mostAtOnce_ + kSpareSectors, kUsualMovers), sizeof(world::Mover));
    cut(capacity.bodies, starts + 1, sizeof(world::Body));
    cut(capacity.lights, 0, sizeof(world::Light));
    cut(capacity.movers, kSpareSectors, sizeof(world::Mover));
    cut(capacity.changedSectors, kSpareSectors, sizeof(world::ChangedSector));
    // So many are far too many for the RAM, but a pack must be able to say so.
    capacity.bodies = std::min<std::uint32_t>(capacity.bodies, UINT16_MAX);
    capacity.drives = std::min<std::uint32_t>(capacity.drives, UINT16_MAX);
    return capacity;
}

} // namespace sw::formats
