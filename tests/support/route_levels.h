// The door's corridor with an exit at its far end, in the states that the solver tells apart.
#pragma once

#include "support/door_level.h"

namespace sw::test {

// Doom's numbers.
inline constexpr std::uint16_t kBlueKeyDoor = 26;
inline constexpr std::uint16_t kBlueKeycard = 5;
inline constexpr std::uint16_t kWalkOnceCloseDoor = 3;
inline constexpr std::uint16_t kSecretSector = 9;

/// The door takes the blue key, which lies at `keyX`. The western room is a secret.
inline SectorLevel keyedCorridor(int keyX = 40, std::uint16_t keySkills = doom::kAllSkills) {
    Records records = withSpecial(doorLevel(kBlueKeyDoor), 512, kSwitchExit).records();
    records.things.add({.at = Point::units(keyX, 64), .type = kBlueKeycard, .flags = keySkills});
    records.sectors.modify({0}).special = kSecretSector;
    return SectorLevel(records);
}

/// No line opens the door, whose floor and ceiling are these.
inline SectorLevel plainCorridor(std::int16_t floor = 0, std::int16_t ceiling = 128) {
    Records records = withSpecial(doorLevel(0), 512, kSwitchExit).records();
    records.sectors.modify(kDoorSector).floor = floor;
    records.sectors.modify(kDoorSector).ceiling = ceiling;
    return SectorLevel(records);
}

/// The door is open until the player strays into the western room, which shuts it for good.
inline SectorLevel softLockedCorridor() {
    return withSpecial(plainCorridor(), 128, kWalkOnceCloseDoor, kDoorTag);
}

} // namespace sw::test
