// Edits that leave the shape of a level alone. In each change, a field without a value stays as it is.
#pragma once

#include "level/error.h"
#include "level/fields.h"
#include "level/sector_level.h"

namespace sw::edit {

// What every change of a property keeps to.
Result<void> checkChange(const Sector& old, const Sector& changed);
Result<void> checkChange(const SectorLevel& level, HalfEdge edge, const Sidedef& changed);
/// Makes the two-sided flag tell the truth.
void followSides(Linedef& line);
/// From 0 to 359.
std::int16_t withinTurn(int degrees);

struct SectorChange {
    std::optional<int> floor;
    std::optional<int> ceiling;
    std::optional<int> light;
    std::optional<Material> floorMaterial;
    std::optional<Material> ceilingMaterial;
    /// For every wall and riser that faces the sector, and for its outer risers if it stands within another.
    std::optional<Material> wallMaterial;
    std::optional<int> special;
    std::optional<int> tag;

    bool operator==(const SectorChange&) const = default;
};

/// Refuses a value out of range, and a ceiling newly below its floor. Risers that appear get a material.
Result<SectorLevel> changeSectors(const SectorLevel& level, std::span<const SectorId> sectors,
                                  const SectorChange& change);

struct SideChange {
    std::optional<Material> upper;
    std::optional<Material> middle;
    std::optional<Material> lower;
    std::optional<int> offsetX;
    std::optional<int> offsetY;

    bool operator==(const SideChange&) const = default;
};

/// Half-edges without a sidedef are passed over. A shared sidedef is copied first.
Result<SectorLevel> changeSides(const SectorLevel& level, std::span<const HalfEdge> edges, const SideChange& change);

struct LineChange {
    std::optional<int> flags; ///< The two-sided flag follows the line's sides, whatever this says.
    std::optional<int> special;
    std::optional<int> tag;

    bool operator==(const LineChange&) const = default;
};

Result<SectorLevel> changeLines(const SectorLevel& level, std::span<const LineId> lines, const LineChange& change);

struct ThingChange {
    std::optional<Point> at;
    std::optional<int> angle;
    std::optional<int> type;
    std::optional<int> flags;

    bool operator==(const ThingChange&) const = default;
};

Result<SectorLevel> changeThings(const SectorLevel& level, std::span<const ThingId> things, const ThingChange& change);

/// What a line or a thing does in a map with Hexen's specials.
struct ActionChange {
    std::optional<int> special;
    std::array<std::optional<int>, kArgumentKeys.size()> arguments;

    bool operator==(const ActionChange&) const = default;
};

/// Refuses a map with Doom's specials. In the Hexen format, each value is from 0 to 255.
Result<SectorLevel> changeActions(const SectorLevel& level, std::span<const LineId> lines,
                                  std::span<const ThingId> things, const ActionChange& change);

/// `change.at` has a value. A level has one player start, so placing another moves it.
Result<SectorLevel> placeThing(const SectorLevel& level, const ThingChange& change);

} // namespace sw::edit
