// A small level that needs every section of a flash pack.
#pragma once

#include "../world/arena.h"

namespace sw::test {

/// The blue key lies before the locked door, which is the sector behind the trigger. A boss waits at the far end.
inline Level busyArena() {
    Arena arena("boom");
    arena.special(26, 128, 0).special(253, 256).special(7, 384).special(243, 448, 9).special(245, 512);
    arena.special(243, 0, 9).special(11, -128, 0);
    arena.thing(80, 64, 5).thing(300, 40, 2035).thing(560, 90, 72).thing(100, 20, 2014);
    arena.records.sectors.modify(Arena::kBehind).ceiling = 0;
    arena.records.sectors.modify(Arena::kTarget).special = 1;
    arena.records.sectors.modify({3}).ceilingMaterial = Material::texture(doomName("F_SKY1"));
    return {arena.level(), "MAP32"};
}

} // namespace sw::test
