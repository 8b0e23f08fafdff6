// Doors that need a key, and the trim that says which.
#pragma once

#include "edit/helpers/fittings.h"
#include "level/error.h"

namespace sw::edit {

/// How far along the walls beside a door its trim may reach, in map units.
inline constexpr int kTrimReach = 24;

/// Those for which the profile has a pushed door, each once, in the profile's order.
std::vector<const profile::LockType*> doorLocksOf(const profile::Profile& profile);
/// The first thing that opens the lock by itself. Null for a lock that needs several.
const profile::ThingType* keyFor(const profile::Profile& profile, const profile::LockType& lock);

/// A box that is 32 units deep or more becomes a doorway, with a thinner door in its middle. `lock` is a lock's name in
/// the profile, or empty for the first.
Result<SectorLevel> lockedDoor(const SectorLevel& level, const Box& box, std::string_view lock,
                               const Styling& styling = {});

/// Locks a door, or makes a locked door of any other sector. The walls beside its faces get the lock's trim.
Result<SectorLevel> lockDoor(const SectorLevel& level, SectorId sector, std::string_view lock,
                             const Styling& styling = {});

/// Whether it is shut, and a push on one of its lines opens it.
bool isPushedDoor(const SectorLevel& level, SectorId sector);

} // namespace sw::edit
