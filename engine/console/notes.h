// The few words that tell what has just happened in a sector level.
#pragma once

#include "console/sector_game.h"

namespace sw::console {

struct Note {
    Text text;
    Ink ink = kWhite;
    int age = 0; ///< In milliseconds.
};

/// Of the latest event, however old. A locked door comes before a boss, a secret and a pick-up of the last second.
std::optional<Note> latestNote(const SectorGame& game);

} // namespace sw::console
