// On which skills and in which modes a thing is in the game, and the filter that editing applies to things.
#pragma once

#include "level/sector_level.h"

#include <optional>
#include <set>

namespace sw {

enum class GameMode : std::uint8_t { SinglePlayer, Cooperative, Deathmatch };

/// It lasts as long as the level does.
class ThingPresence {
public:
    explicit ThingPresence(const SectorLevel& level);

    /// From 1 to 5. A start is on all, whatever its flags.
    bool onSkill(const Thing& thing, int skill) const;
    bool inMode(const Thing& thing, GameMode mode) const;

private:
    const profile::ThingType* asStart(const Thing& thing) const;
    bool has(const Thing& thing, const profile::Field* flag) const;

    const SectorLevel& level_;
    std::array<const profile::Field*, rules::kSkills> skills_{};
    std::array<const profile::Field*, 3> modes_{}; ///< Null where the map has no flag to keep things out of that mode.
};

struct ThingFilter {
    std::optional<int> skill;
    std::optional<GameMode> mode;
    /// Categories, as the user has picked them from the profile's. The empty one holds the types that it lacks.
    std::set<std::string> hiddenKinds;

    bool isOn() const { return *this != ThingFilter(); }
    bool operator==(const ThingFilter&) const = default;
};

/// Tells the things of a level that a filter lets through. It lasts as long as both do.
class ShownThings {
public:
    ShownThings(const SectorLevel& level, const ThingFilter& filter)
        : level_(level), filter_(filter), presence_(level) {}

    bool operator()(const Thing& thing) const;
    std::vector<ThingId> among(std::vector<ThingId> things) const;

private:
    const SectorLevel& level_;
    const ThingFilter& filter_;
    ThingPresence presence_;
};

} // namespace sw
