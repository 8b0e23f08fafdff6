// Gives lines and things a special or a type that is ready to work: with its arguments, and a way to set it off.
#pragma once

#include "level/error.h"
#include "level/sector_level.h"

namespace sw::edit {

std::span<const profile::Argument> argumentsOfSpecial(const profile::Profile& profile, int number);
/// What a record's arguments mean: as its special says, or for a thing without one, its type. Empty with tags.
std::span<const profile::Argument> argumentsOf(const profile::Profile& profile, const Linedef& line);
std::span<const profile::Argument> argumentsOf(const profile::Profile& profile, const Thing& thing);

/// Sets the field `key`, a special or a type, to `number`. Arguments that change their meaning get their starting
/// values, though a tag stays where the same kind is wanted. A line that nothing would set off gets a trigger.
template <class Record>
Result<SectorLevel> pickEntry(const SectorLevel& level, std::span<const Id<Record>> ids, std::string_view key,
                              int number);

} // namespace sw::edit
