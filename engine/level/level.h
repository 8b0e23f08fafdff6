// A level of either kind, as files and documents hold it.
#pragma once

#include "level/maze_sectors.h"

#include <string>
#include <variant>

namespace sw {

struct Level {
    using Content = std::variant<SectorLevel, Maze>;

    Content content;
    std::string name; ///< Its name in a WAD, such as "E1M1". Empty where it has none.

    const SectorLevel* sectorLevel() const { return std::get_if<SectorLevel>(&content); }
    const Maze* maze() const { return std::get_if<Maze>(&content); }
    /// What Doom plays.
    SectorLevel asSectors() const { return maze() ? toSectors(*maze()) : *sectorLevel(); }
    /// What one sees and walks in.
    SectorLevel asSeen() const { return maze() ? wallsOf(*maze()) : *sectorLevel(); }

    bool operator==(const Level&) const = default;
};

} // namespace sw
