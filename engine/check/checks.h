// The checks, in a file for each subject. A new one is declared here and listed in check.cpp.
#pragma once

#include "check/check.h"
#include "check/places.h"

namespace sw::check {

void checkFlaws(const SectorLevel& level, Problems& problems);
void checkLineSides(const SectorLevel& level, Problems& problems);
void checkCollisions(const SectorLevel& level, Problems& problems);
void checkDuplicateVertices(const SectorLevel& level, Problems& problems);
void checkClosedSectors(const SectorLevel& level, Problems& problems);
void checkHeights(const SectorLevel& level, Problems& problems);
void checkUnusedRecords(const SectorLevel& level, Problems& problems);

void checkHasLines(const SectorLevel& level, Problems& problems);
void checkPlayerStart(const SectorLevel& level, Problems& problems);
void checkThings(const SectorLevel& level, Problems& problems);
/// Whether so many lines lie near one another that to compare them would take too long. It goes by a sample.
bool checkCrowding(const SectorLevel& level, Problems& problems);

void checkMissingTextures(const SectorLevel& level, Problems& problems);

class Engine;
void checkUnknownPictures(const Engine& engine, Problems& problems);
void checkUnknownNumbers(const Engine& engine, Problems& problems);
void checkTargets(const Engine& engine, Problems& problems);

void checkMissingKeys(const SectorLevel& level, Problems& problems);
/// `name` is the level's name in a WAD.
void checkHasExit(const SectorLevel& level, std::string_view name, Problems& problems);

/// All of a maze's checks, which share their waves.
void checkMaze(const Maze& maze, Problems& problems);

} // namespace sw::check
