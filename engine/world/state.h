// A level in play: its map, and the memory that holds all that has changed.
#pragma once

#include "world/records.h"

#include <cstddef>
#include <span>

namespace sw::world {

/// A list of fixed room in a state's memory. Its items never move, unless some are removed.
template <class Item>
class List {
public:
    List() = default;
    List(std::span<Item> room, std::uint32_t& count) : room_(room), count_(&count) {}

    Item* begin() const { return room_.data(); }
    Item* end() const { return room_.data() + *count_; }
    std::uint32_t size() const { return *count_; }
    Item& operator[](std::size_t index) const { return room_[index]; }
    bool isFull() const { return *count_ == room_.size(); }

    /// It is not full.
    Item& add(const Item& item) const { return room_[(*count_)++] = item; }
    /// The rest keep their order.
    void removeIf(auto unwanted) const {
        Item* const kept = std::remove_if(begin(), end(), unwanted);
        std::ranges::fill(std::as_writable_bytes(std::span(kept, end())), std::byte{});
        *count_ = static_cast<std::uint32_t>(kept - begin());
    }

private:
    std::span<Item> room_;
    std::uint32_t* count_ = nullptr;
};

/// It holds nothing but references, so make one whenever it is needed. The memory has no pointers in it: to copy,
/// compare or hash a game is to do so with its bytes.
class State {
public:
    static constexpr std::size_t kAlignment = 4;
    /// `Capacity::changedSectors` is at most this.
    static constexpr std::uint32_t kMostChangedSectors = 0xFFFF;

    static std::size_t sizeFor(const Capacity& capacity);

    /// `memory` has that size and alignment.
    State(const Map& level, std::span<std::byte> memory);

    /// Empties it, with every thing gone.
    void clear();

    bool follows(Engine engine) const { return map.facts().engine == engine; }
    /// The number of the tic that is being played, from 1.
    std::int32_t now() const { return summary.tic + 1; }
    /// Null unless the scope is everything.
    Body* playerBody() const { return player.body == kNone ? nullptr : &bodies[player.body]; }

    /// Null while the sector is as the map has it.
    const ChangedSector* findChanged(Index sector) const {
        return places_[sector] == 0 ? nullptr : &changedSectors[places_[sector] - 1];
    }
    /// For writing to. Null if there is no room for one more.
    ChangedSector* changing(Index index);

    Heights heights(Index sector) const {
        const ChangedSector* changed = findChanged(sector);
        return changed ? changed->heights : map.heights(sector);
    }
    /// As it is now, changed or not.
    ChangedSector sector(Index index) const;

    /// Whether the line has a special that is not used up.
    bool isLive(const Line& line) const { return line.trigger != kNone && !triggers[line.trigger].usedUp; }

    const Map& map;
    Summary& summary;
    Player& player;
    List<ChangedSector> changedSectors;
    List<Mover> movers; ///< From the oldest.
    List<Light> lights;
    List<Body> bodies;
    List<Drive> drives; ///< In the order of their forces.
    std::span<TriggerState> triggers;
    std::span<Fate> fates; ///< By thing.

private:
    std::span<std::byte> memory_;
    std::span<std::uint16_t> places_; ///< By sector: its place among the changed ones from 1, or 0.
};

} // namespace sw::world
