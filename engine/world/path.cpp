#include "world/path.h"

#include "world/fit.h"

namespace sw::world {
namespace {

constexpr int kMostBlocks = 64;

/// How a path steps from block to block along one axis, and where it is on the other at the next step.
struct Stepper {
    /// In blocks, with their fractions. `slope` is that of the other axis against this one.
    Stepper(std::int64_t from, std::int64_t otherFrom, int first, int last, Fixed slope) {
        const auto fraction = static_cast<Fixed>(from & (kOne - 1));
        if (first != last) {
            step = last > first ? 1 : -1;
            otherStep = slope;
        }
        const Fixed toEdge = last > first ? kOne - fraction : (last < first ? fraction : kOne);
        other = static_cast<Fixed>(otherFrom) + times(toEdge, otherStep);
    }

    int step = 0;
    Fixed otherStep = units(256);
    Fixed other = 0;
};

void forEachBlockOn(const Grid& grid, const Stretch& path, auto visit) {
    const std::int64_t x = (std::int64_t{path.from.x} - grid.origin().x) >> kBlockBits;
    const std::int64_t y = (std::int64_t{path.from.y} - grid.origin().y) >> kBlockBits;
    Block at = grid.blockAt(path.from);
    const Block last = grid.blockAt(path.from + path.way);
    if (at == last)
        return visit(at);
    Stepper across(x, y, at.column, last.column, over(path.way.y, magnitude(path.way.x)));
    Stepper upwards(y, x, at.row, last.row, over(path.way.x, magnitude(path.way.y)));
    for (int count = 0; count < kMostBlocks; ++count) {
        visit(at);
        if (at == last)
            return;
        if (wholeUnits(across.other) == at.row) {
            across.other += across.otherStep;
            at.column += across.step;
        } else if (wholeUnits(upwards.other) == at.column) {
            upwards.other += upwards.otherStep;
            at.row += upwards.step;
        } else {
            return;
        }
    }
}

/// Doom moves a start that is on a block's edge off it.
Fixed offTheEdge(Fixed from, Fixed origin) {
    return ((from - origin) & (units(kBlockSize) - 1)) == 0 ? from + kOne : from;
}

} // namespace

Path::Path(const State& state, Vector from, Vector to, Seeks seeks) : exact_(state.follows(Engine::Mbf21)) {
    const Grid& grid = state.map.facts().grid;
    from = {offTheEdge(from.x, grid.origin().x), offTheEdge(from.y, grid.origin().y)};
    path_ = {from, to - from};
    forEachBlockOn(grid, path_, [&](Block block) {
        if (!grid.contains(block))
            return;
        forEachLineIn(state, block, [&](const Line& line) {
            addLine(line);
            return true;
        });
        if (seeks == Seeks::Lines)
            return;
        const auto column = static_cast<std::int16_t>(block.column);
        const auto row = static_cast<std::int16_t>(block.row);
        forEachOccupant(state, {column, column, row, row}, [&](const Occupant& occupant) {
            if (occupant.shootable && (!occupant.body || occupant.body != state.playerBody()))
                addTarget(occupant);
            return true;
        });
    });
}

void Path::addLine(const Line& line) {
    // The test is made against the longer of the two, which rounding harms less.
    const bool isLong = std::max(magnitude(path_.way.x), magnitude(path_.way.y)) > units(16);
    const bool crosses =
        isLong ? isBehindPath(line.along.from, path_) != isBehindPath(line.along.from + line.along.way, path_)
               : isBehindLine(path_.from, line.along) != isBehindLine(path_.from + path_.way, line.along);
    if (crosses)
        add(line.along, {0, line.index, kNone});
}

void Path::addTarget(const Occupant& target) {
    // A thing is hit on the diagonal of its square that lies most across the path.
    const Vector corner{target.radius, (path_.way.x ^ path_.way.y) > 0 ? -target.radius : target.radius};
    const Stretch diagonal{target.place - corner, corner + corner};
    if (isBehindPath(diagonal.from, path_) != isBehindPath(target.place + corner, path_))
        add(diagonal, {0, kNone, target.thing});
}

void Path::add(const Stretch& crossed, Crossing crossing) {
    crossing.part = exact_ ? exactPartAlong(path_, crossed) : partAlong(path_, crossed);
    const auto isSame = [&](const Crossing& known) {
        return known.line == crossing.line && known.thing == crossing.thing;
    };
    if (crossing.part < 0 || crossing.part > kOne || std::any_of(begin(), end(), isSame))
        return;
    if (count_ == crossings_.size() && crossings_.back().part <= crossing.part)
        return;
    count_ = std::min(count_ + 1, crossings_.size());
    std::size_t place = count_ - 1;
    for (; place > 0 && crossings_[place - 1].part > crossing.part; --place)
        crossings_[place] = crossings_[place - 1];
    crossings_[place] = crossing;
}

bool Slopes::narrowTo(const State& state, const Line& line, Fixed distance, Fixed eyeZ) {
    const Heights opening = openingOf(state, line);
    if (!line.twoSided || opening.floor >= opening.ceiling)
        return false;
    const Heights front = state.heights(line.front);
    const Heights back = state.heights(line.back);
    if (front.floor != back.floor)
        lowest = std::max(lowest, over(opening.floor - eyeZ, distance));
    if (front.ceiling != back.ceiling)
        highest = std::min(highest, over(opening.ceiling - eyeZ, distance));
    return lowest < highest;
}

bool canSee(const State& state, const Body& viewer, const Body& seen) {
    const Fixed eyeZ = viewer.z + viewer.height - (viewer.height >> 2);
    Slopes slopes{seen.z - eyeZ, seen.z + seen.height - eyeZ};
    return std::ranges::all_of(Path(state, viewer.place, seen.place), [&](const Crossing& crossing) {
        return slopes.narrowTo(state, state.map.line(crossing.line), crossing.part, eyeZ);
    });
}

} // namespace sw::world
