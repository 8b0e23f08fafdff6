// The game and the port that a level is for: told by the user, or guessed from the map and the files around it.
#pragma once

#include "level/assets.h"
#include "level/error.h"
#include "level/level.h"

namespace sw {

/// What is known of a map besides its records.
struct Surroundings {
    std::string_view mapName;
    std::string game; ///< That of the IWAD that it is in or is played with, if that is known.
};

/// Guesses whatever is not told.
SectorLevel withGuess(const SectorLevel& level, const profile::Library& library, const Surroundings& surroundings);

/// Tells the game, the port or both, and guesses the rest anew. An empty name leaves that one as it is, told or not.
/// Refuses a name that the library lacks, and a port that does not play the game.
Result<SectorLevel> withTold(const SectorLevel& level, const profile::Library& library, const std::string& game,
                             const std::string& port, const Surroundings& surroundings = {});

/// `after`, with another guess of its port if an edit has brought in what the old one lacks. It takes time for what
/// has changed, unless there is such a thing.
SectorLevel withGuessRevised(const SectorLevel& before, const SectorLevel& after);

/// `level`, knowing the things that `assets` define and no longer any others. A port that is not told is guessed anew.
/// The result compares equal to `level`, and costs nothing if it has those things already.
SectorLevel withThingsOf(const SectorLevel& level, const Assets& assets);
Level withThingsOf(Level level, const Assets& assets);

/// `level`, for the game and the port of `model`.
SectorLevel withTargetOf(const SectorLevel& level, const SectorLevel& model);

/// Whether the game is told, or the map leaves no other: its name is one of this game's slots, and it has pictures that
/// only this game has, and none of another's.
bool isGameBeyondDoubt(const SectorLevel& level, std::string_view mapName);

/// Such as "Doom II with Boom (guessed)", for messages.
std::string describeTarget(const SectorLevel& level);

} // namespace sw
