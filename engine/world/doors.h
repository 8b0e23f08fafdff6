// The doors that are not as the level has them, and the level as it looks with them.
#pragma once

#include "common/scene.h"

#include <array>
#include <span>

namespace sw::world {

/// Doom's, in map units a second and in seconds.
inline constexpr float kDoorSpeed = 70;
inline constexpr float kDoorWait = 150.0F / 35;

struct Door {
    /// `occupied` tells that the player is in its way, which holds it open or sends it back up.
    void advance(float seconds, bool occupied);
    bool isShut() const { return wait <= 0 && ceiling <= static_cast<float>(shut); }

    std::uint32_t sector = scene::kNone;
    std::int16_t shut = 0; ///< The ceiling that the level gives it.
    std::int16_t top = 0;
    float ceiling = 0;
    float wait = kDoorWait; ///< Runs down while it is at the top. At zero, it closes.
    bool stays = false;
    bool fast = false;

    friend constexpr bool operator==(const Door&, const Door&) = default;
};

class Doors {
public:
    static constexpr std::size_t kCapacity = 64;

    /// From the oldest.
    std::span<const Door> all() const { return {doors_.data(), count_}; }
    std::span<Door> all() { return {doors_.data(), count_}; }
    /// Sends a door up, from wherever it is. In a full pool it takes the place of the oldest, which is shut at once.
    void open(const Door& door);

    void forgetIf(auto unwanted) {
        std::size_t kept = 0;
        for (const Door& door : all())
            if (!unwanted(door))
                doors_[kept++] = door;
        count_ = kept;
    }

private:
    std::array<Door, kCapacity> doors_{};
    std::size_t count_ = 0;
};

/// Refers to both of its arguments, and changes neither.
template <scene::Source Source>
class WithDoors {
public:
    WithDoors(const Source& level, const Doors& doors) : level_(level), doors_(doors) {}

    scene::Child root() const { return level_.root(); }
    std::uint32_t depth() const { return level_.depth(); }
    scene::Node node(std::uint32_t index) const { return level_.node(index); }
    scene::Subsector subsector(std::uint32_t index) const { return level_.subsector(index); }
    scene::Seg seg(std::uint32_t index) const { return level_.seg(index); }
    scene::Line line(std::uint32_t index) const { return level_.line(index); }
    scene::WallColours wallColours(std::uint32_t index, bool back) const { return level_.wallColours(index, back); }

    scene::Sector sector(std::uint32_t index) const {
        scene::Sector sector = level_.sector(index);
        for (const Door& door : doors_.all())
            if (door.sector == index)
                sector.ceiling = static_cast<std::int16_t>(door.ceiling);
        return sector;
    }

private:
    const Source& level_;
    const Doors& doors_;
};

} // namespace sw::world
