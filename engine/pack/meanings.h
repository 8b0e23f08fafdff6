// Between the records of play and what they mean. The pack numbers each choice and each flag for itself, so the types
// of `rules` and `world` may change without changing the format.
#pragma once

#include "pack/level_view.h"
#include "pack/play_records.h"
#include "world/map.h"

namespace sw::pack {

/// A pack holds what is there on this skill, counted from 0, and gives that for every skill.
inline constexpr int kPackedSkill = 2;
inline constexpr int kDroppedAngleBits = 16;

// Each choice in the record is one that the format has. Its indices are for the caller to check.
bool isKnown(const Facts& facts);
bool isKnown(const SectorType& type);
bool isKnown(const ThingType& type);
bool isKnown(const Gift& gift);
bool isKnown(const Action& action);
bool isKnown(const Force& force);

// These take known records.
/// `level` is of version 2 or later.
world::Facts factsOf(LevelView level);
rules::SectorTraits meaningOf(const SectorType& type);
/// Without its place and its angle.
world::Thing meaningOf(const ThingType& type);
rules::Gift meaningOf(const Gift& gift);
/// Without its tag and its line.
world::Trigger meaningOf(const Action& action);
world::Force meaningOf(const Force& force);

// The way back, for a writer. Indices and capacities are below 65,535, or none.
Facts recordOf(const world::Facts& facts);
SectorType recordOf(const rules::SectorTraits& traits);
/// With gift 0.
ThingType recordOf(const world::Thing& thing);
Gift recordOf(const rules::Gift& gift);
Action recordOf(const world::Trigger& trigger);
Force recordOf(const world::Force& force);

} // namespace sw::pack
