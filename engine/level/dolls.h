// Voodoo dolls: the first player's starts before the last, which mappers push over lines to set them off.
#pragma once

#include "level/records.h"

namespace sw {

/// `playerStart` is the level's. With Hexen's specials, a start with an argument is for arriving from another map.
inline bool isDoll(const Thing& thing, ThingId id, ThingId playerStart) {
    return thing.type == doom::kPlayerStart && id != playerStart && thing.arguments[0] == 0;
}

} // namespace sw
