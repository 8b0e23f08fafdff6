#include "edit/stairs.h"

#include "edit/stamp.h"

namespace sw::edit {
namespace {

constexpr int kStairHeadroom = 80;

} // namespace

Result<SectorLevel> stairs(const SectorLevel& level, Point foot, Point head, int steps, int rise) {
    const bool eastWest = std::abs(head.x - foot.x) >= std::abs(head.y - foot.y);
    Coord Point::* const along = eastWest ? &Point::x : &Point::y;
    const Coord run = head.*along - foot.*along;
    if (std::abs(run) < steps * kUnit)
        return refused("{} steps do not fit in {:g} units", steps, toUnits(std::abs(run)));
    const Box whole = Box::spanning(foot, head);
    Point landing = whole.centre();
    landing.*along = foot.*along - sign(run) * kUnit;
    const Model base = modelAt(level, {landing}, whole);

    Result<SectorLevel> result = level;
    for (int step = 0; step < steps && result; ++step) {
        Point near = foot;
        Point far = head;
        near.*along = foot.*along + static_cast<Coord>(std::int64_t{run} * step / steps);
        far.*along = foot.*along + static_cast<Coord>(std::int64_t{run} * (step + 1) / steps);
        const int floor = base.sector.floor + rise * (step + 1);
        const int ceiling = std::max<int>(base.sector.ceiling, floor + std::abs(rise) + kStairHeadroom);
        if (!inMapRange(floor) || !inMapRange(ceiling))
            return refused("heights run from {} to {}", kMinUnits, kMaxUnits);
        Model model = base;
        model.sector.floor = static_cast<std::int16_t>(floor);
        model.sector.ceiling = static_cast<std::int16_t>(ceiling);
        result = stamp(*result, Box::spanning(near.rounded(), far.rounded()), model);
    }
    return result;
}

} // namespace sw::edit
