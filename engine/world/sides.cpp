#include "world/sides.h"

#include <algorithm>

namespace sw::world {
namespace {

bool isAlongAxis(const Stretch& line) {
    return line.way.x == 0 || line.way.y == 0;
}

/// A place on the line counts as west or south of it.
bool isBehindAxis(Vector place, const Stretch& line) {
    if (line.way.x == 0)
        return place.x <= line.from.x ? line.way.y > 0 : line.way.y < 0;
    return place.y <= line.from.y ? line.way.x < 0 : line.way.x > 0;
}

/// Whether the two terms of the cross product differ in sign, so that no product is needed.
bool signsDecide(Vector offset, Vector way) {
    return (way.y ^ way.x ^ offset.x ^ offset.y) < 0;
}

bool isBehindByProducts(Vector offset, Vector way) {
    return std::int64_t{offset.y} * way.x >> 2 * kFixedBits >= std::int64_t{offset.x} * way.y >> 2 * kFixedBits;
}

} // namespace

Box Box::around(Vector centre, Fixed radius) {
    return {centre.x - radius, centre.y - radius, centre.x + radius, centre.y + radius};
}

bool isBehindLine(Vector place, const Stretch& line) {
    return isAlongAxis(line) ? isBehindAxis(place, line) : isBehindByProducts(place - line.from, line.way);
}

bool isBehindPartition(Vector place, const Stretch& partition) {
    if (isAlongAxis(partition))
        return isBehindAxis(place, partition);
    const Vector offset = place - partition.from;
    if (signsDecide(offset, partition.way))
        return (partition.way.y ^ offset.x) < 0;
    return isBehindByProducts(offset, partition.way);
}

bool isBehindPath(Vector place, const Stretch& path) {
    if (isAlongAxis(path))
        return isBehindAxis(place, path);
    const Vector offset = place - path.from;
    if (signsDecide(offset, path.way))
        return (path.way.y ^ offset.x) < 0;
    return times(offset.y >> 8, path.way.x >> 8) >= times(path.way.y >> 8, offset.x >> 8);
}

bool passesThrough(const Stretch& line, const Box& box) {
    const Vector to = line.from + line.way;
    if (box.right <= std::min(line.from.x, to.x) || box.left >= std::max(line.from.x, to.x) ||
        box.top <= std::min(line.from.y, to.y) || box.bottom >= std::max(line.from.y, to.y))
        return false;
    if (isAlongAxis(line))
        return true;
    if ((line.way.x > 0) == (line.way.y > 0))
        return isBehindLine({box.right, box.bottom}, line) != isBehindLine({box.left, box.top}, line);
    return isBehindLine({box.left, box.bottom}, line) != isBehindLine({box.right, box.top}, line);
}

Fixed partAlong(const Stretch& path, const Stretch& line) {
    const Fixed divisor = times(line.way.y >> 8, path.way.x) - times(line.way.x >> 8, path.way.y);
    if (divisor == 0)
        return 0;
    return over(times((line.from.x - path.from.x) >> 8, line.way.y) +
                    times((path.from.y - line.from.y) >> 8, line.way.x),
                divisor);
}

Fixed exactPartAlong(const Stretch& path, const Stretch& line) {
    const auto across = [&](Vector way) { return std::int64_t{way.x} * line.way.y - std::int64_t{way.y} * line.way.x; };
    const std::int64_t divisor = across(path.way) >> kFixedBits;
    return divisor == 0 ? 0 : static_cast<Fixed>(across(line.from - path.from) / divisor);
}

} // namespace sw::world
