// Converts a map between the Doom, Hexen and UDMF formats, going by its profiles.
#pragma once

#include "level/error.h"
#include "level/level.h"

namespace sw::edit {

struct Converted {
    Level level;
    /// Each line is of one kind of loss, with a count and the number and place of the first record.
    std::vector<std::string> losses;
    /// Its namespace is the game's own, which dsda-doom's releases do not take.
    bool hasGamesNamespace = false;
};

/// The same map in that format. UDMF gets the namespace of a port that is told, or that is guessed for a Hexen-format
/// map and has one, and otherwise the game's. Refuses a format that a told port or the game does not play.
Result<Converted> convert(const Level& level, MapFormat format);

/// The formats that `convert` allows for a told game and port.
std::vector<MapFormat> formatsPlayed(const profile::Library& library, const std::string& game, const std::string& port);

/// `clip`, in the format, the namespace and the port of `model`.
Converted convertLike(const SectorLevel& clip, const SectorLevel& model);

} // namespace sw::edit
