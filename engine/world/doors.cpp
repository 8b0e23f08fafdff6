#include "world/doors.h"

#include <algorithm>

namespace sw::world {

void Door::advance(float seconds, bool occupied) {
    const float travel = kDoorSpeed * (fast ? 4.0F : 1.0F) * seconds;
    if (occupied)
        wait = kDoorWait;
    if (wait <= 0)
        ceiling = std::max(ceiling - travel, static_cast<float>(shut));
    else if (ceiling < static_cast<float>(top))
        ceiling = std::min(ceiling + travel, static_cast<float>(top));
    else if (!stays && !occupied)
        wait -= seconds;
}

void Doors::open(const Door& door) {
    for (Door& known : all()) {
        if (known.sector == door.sector) {
            known.wait = kDoorWait;
            known.stays |= door.stays;
            return;
        }
    }
    if (count_ == kCapacity)
        forgetIf([oldest = doors_[0].sector](const Door& known) { return known.sector == oldest; });
    doors_[count_++] = door;
}

} // namespace sw::world
