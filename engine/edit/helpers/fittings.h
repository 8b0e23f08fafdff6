// Chooses the pictures for doors, lifts, switches and the like: the game's own, or built-in ones in a level without
// those.
#pragma once

#include "edit/chosen_materials.h"
#include "level/sector_level.h"

#include <functional>

namespace sw {
class Resources;
}

namespace sw::edit {

/// What the user asks of a helper's looks.
struct Styling {
    /// The wall counts where it is one of the game's pictures for a part, such as a door or a switch.
    ChosenMaterials chosen;
    Material face; ///< For a door's faces, a switch or bars, whatever it is. With none, one that fits is chosen.
    const Resources* resources = nullptr; ///< For true sizes, and to pass over what they lack. It may be null.
};

/// A texture with its size in map units.
struct Fitted {
    Material material;
    int width = 64;
    int height = 128;

    /// The X offset that centres whole repeats of it on a wall of this length.
    int offsetToCentre(double length) const;
};

class Fittings {
public:
    using Role = profile::Fitting::Role;

    /// The styling's resources outlive it.
    Fittings(const SectorLevel& level, const Styling& styling);

    /// For an opening of this size. `lock` may be null.
    Fitted door(int width, int height, const profile::LockType* lock) const;
    Fitted bars(int height) const;
    Fitted switchOn(const Material& wall) const;
    /// It has no material where nothing marks this lock.
    Material trim(const profile::LockType& lock) const;
    /// For a part whose size does not matter: a track, a lift's side or a flat.
    Material plain(Role role) const;

private:
    using Misfit = std::function<int(const Fitted&)>;

    /// Of those that suit `context`, or else of those that go with anything, the first with the least misfit.
    std::optional<Fitted> best(Role role, std::string_view context, const Misfit& misfit = {}) const;
    Fitted measured(const Material& material) const;

    const profile::Profile& profile_;
    Styling styling_;
    bool textured_;
};

} // namespace sw::edit
