#include "world/state.h"

#include <type_traits>

namespace sw::world {
namespace {

/// Takes room for so many items off the front of the memory.
template <class Item>
std::span<Item> takeRoom(std::span<std::byte>& memory, std::size_t count) {
    static_assert(std::has_unique_object_representations_v<Item> && alignof(Item) <= State::kAlignment);
    const std::span items(reinterpret_cast<Item*>(memory.data()), count);
    memory = memory.subspan(items.size_bytes());
    return items;
}

Ground groundOf(const rules::SectorTraits& traits) {
    return {.damage = static_cast<std::uint8_t>(std::clamp<int>(traits.damage, 0, UINT8_MAX)),
            .kills = traits.kills,
            .endsLevel = traits.endsLevel,
            .secret = traits.secret,
            .friction = traits.friction,
            .wind = traits.wind};
}

} // namespace

std::size_t State::sizeFor(const Capacity& capacity) {
    return sizeof(Summary) + capacity.changedSectors * sizeof(ChangedSector) + capacity.movers * sizeof(Mover) +
           capacity.lights * sizeof(Light) + capacity.bodies * sizeof(Body) + capacity.drives * sizeof(Drive) +
           capacity.triggers * sizeof(TriggerState) + capacity.sectors * sizeof(std::uint16_t) +
           capacity.things * sizeof(Fate);
}

State::State(const Map& level, std::span<std::byte> memory)
    : map(level), summary(*reinterpret_cast<Summary*>(memory.data())), player(summary.player), memory_(memory) {
    const Capacity& capacity = level.facts().capacity;
    takeRoom<Summary>(memory, 1);
    changedSectors = {takeRoom<ChangedSector>(memory, capacity.changedSectors), summary.changedSectors};
    movers = {takeRoom<Mover>(memory, capacity.movers), summary.movers};
    lights = {takeRoom<Light>(memory, capacity.lights), summary.lights};
    bodies = {takeRoom<Body>(memory, capacity.bodies), summary.bodies};
    drives = {takeRoom<Drive>(memory, capacity.drives), summary.drives};
    triggers = takeRoom<TriggerState>(memory, capacity.triggers);
    places_ = takeRoom<std::uint16_t>(memory, capacity.sectors);
    fates = takeRoom<Fate>(memory, capacity.things);
}

void State::clear() {
    std::ranges::fill(memory_, std::byte{});
    summary = {};
}

ChangedSector State::sector(Index index) const {
    if (const ChangedSector* changed = findChanged(index))
        return *changed;
    const Sector plain = map.sector(index);
    return {.heights = map.heights(index),
            .index = index,
            .floorFlatOf = index,
            .ceilingFlatOf = index,
            .light = plain.light,
            .ground = groundOf(plain.traits)};
}

ChangedSector* State::changing(Index index) {
    if (places_[index] == 0) {
        if (changedSectors.isFull())
            return nullptr;
        changedSectors.add(sector(index));
        places_[index] = static_cast<std::uint16_t>(changedSectors.size());
    }
    return &changedSectors[places_[index] - 1];
}

} // namespace sw::world
