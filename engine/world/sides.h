// Which side of a line a place is on. Doom has three tests, which round differently, and each has its own uses.
#pragma once

#include "world/fixed.h"

namespace sw::world {

/// From a place, along a way. Its front is on the right.
struct Stretch {
    Vector from;
    Vector way;

    friend constexpr bool operator==(Stretch, Stretch) = default;
};

struct Box {
    Fixed left = 0;
    Fixed bottom = 0;
    Fixed right = 0;
    Fixed top = 0;

    static Box around(Vector centre, Fixed radius);
};

bool isBehindLine(Vector place, const Stretch& line);
bool isBehindPartition(Vector place, const Stretch& partition);
/// For the way of a body or a shot, whose length has a fraction.
bool isBehindPath(Vector place, const Stretch& path);

/// Whether the line passes through the box. To touch its edge is not enough.
bool passesThrough(const Stretch& line, const Box& box);

/// How far along the path it meets the line, where `kOne` is its end. 0 if they are parallel.
Fixed partAlong(const Stretch& path, const Stretch& line);
/// The same without Doom's loss of eight bits, as later ports have it.
Fixed exactPartAlong(const Stretch& path, const Stretch& line);

} // namespace sw::world
