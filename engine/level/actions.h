// What a level's lines and things do, in whichever numbering and format it has.
#pragma once

#include "level/sector_level.h"

namespace sw {

rules::Action actionOf(const SectorLevel& level, const Linedef& line);
/// What its death or its being picked up sets off. It has no triggers.
rules::Action actionOf(const SectorLevel& level, const Thing& thing);

/// The tag by which specials name a line. Hexen's format gives it through the line's own special.
int tagOf(const SectorLevel& level, const Linedef& line);

/// Whether a press of the use key goes on to what is behind the line.
bool passesUse(const SectorLevel& level, const Linedef& line);

/// With arguments, makes these the only ways to set the line off, as far as the format can say them. Returns whether
/// it can.
bool setTriggers(Linedef& line, const rules::Action& action, MapFormat format);

/// Gives a line the special with which the level's profile makes a door, a lift or the like, aimed at `tag`. False if
/// it has none.
bool givePreset(const SectorLevel& level, Linedef& line, profile::PresetKind kind, int tag = 0);

/// Whether the map comes with compiled scripts, which may do anything at any time.
bool hasScripts(const SectorLevel& level);

/// Whether a lone player meets the thing on any skill.
bool isInSinglePlayer(const SectorLevel& level, const Thing& thing);

} // namespace sw
