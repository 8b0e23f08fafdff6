#include "playtest/level_forces.h"

#include <cmath>

namespace sw::playtest {
namespace {

using rules::Along;
using rules::Effect;
using world::Fixed;
using world::Force;
using world::Index;
using world::Vector;

/// A scroller moves by a 32nd of its line in a tic.
constexpr int kScrollShift = 5;
/// Added to a body's speed in each tic, this part of a conveyor's speed just makes up for friction.
constexpr Fixed kCarriedPart = world::kOne * 3 / 32;

class LineForces {
public:
    LineForces(const world::Trigger& trigger, const SectorLevel& level, const world::Map& map,
               std::vector<Force>& forces)
        : action_(trigger.action), line_(map.line(trigger.line)), level_(level), map_(map), forces_(forces) {}

    void add() {
        switch (action_.played()) {
        case Effect::ScrollWall: return addToWalls();
        case Effect::ScrollFloor: return addToSectors(Force::Kind::ScrollFloor, scrollRate());
        case Effect::ScrollCeiling: return addToSectors(Force::Kind::ScrollCeiling, scrollRate());
        case Effect::Carry:
            if (action_.manner.withFlat)
                addToSectors(Force::Kind::ScrollFloor, scrollRate());
            return addToSectors(Force::Kind::Carry, times(scrollRate(), kCarriedPart));
        case Effect::Wind: return addToSectors(Force::Kind::Wind, pushRate());
        case Effect::Current: return addToSectors(Force::Kind::Current, pushRate());
        case Effect::Friction: return addToSectors(Force::Kind::Friction, {strength(), 0});
        case Effect::Pusher: return addPoints();
        default: return;
        }
    }

private:
    static Fixed given(int number, int perUnit) {
        return std::clamp<int>(number, INT16_MIN, INT16_MAX) * (world::kOne / perUnit);
    }

    Vector scrollRate() const {
        const rules::Manner& manner = action_.manner;
        if (manner.along == Along::Given)
            return {given(manner.x, 64), given(manner.y, 64)};
        if (manner.along == Along::Line)
            return {line_.along.way.x >> kScrollShift, line_.along.way.y >> kScrollShift};
        const Sidedef* side = level_.sidedef({{line_.index}, false});
        const int divisor = std::max(manner.x, 1);
        return side ? Vector{world::units(-side->offsetX) / divisor, world::units(side->offsetY) / divisor} : Vector();
    }

    Fixed strength() const {
        return action_.manner.along == Along::Given ? given(action_.manner.x, 1) : world::roughLength(line_.along.way);
    }

    Vector pushRate() const {
        if (action_.manner.along != Along::Given)
            return line_.along.way;
        return world::towards(static_cast<world::Angle>(action_.manner.y) << 24, strength());
    }

    Force forceOn(Force::Kind kind, Index target, Vector rate) const {
        const rules::Driven driven = action_.manner.driven;
        return {.kind = kind,
                .target = target,
                .rate = rate,
                .control = driven == rules::Driven::No ? world::kNone : line_.front,
                .accelerates = driven == rules::Driven::Acceleration};
    }

    void addToSectors(Force::Kind kind, Vector rate) {
        for (Index sector = map_.sectorTagged(action_.tag, 0); sector != world::kNone;
             sector = map_.sectorTagged(action_.tag, sector + 1))
            forces_.push_back(forceOn(kind, sector, rate));
    }

    /// The part of the line's way that runs along the wall scrolls it sideways, and the rest up or down.
    Vector rateOnWall(Index wall) const {
        const Vector rate = scrollRate();
        if (action_.manner.along != Along::Line)
            return rate;
        const Vector way = map_.line(wall).along.way;
        const double length = std::max(std::hypot(way.x, way.y), 1.0);
        const double x = way.x / length;
        const double y = way.y / length;
        return {static_cast<Fixed>(-rate.x * x - rate.y * y), static_cast<Fixed>(rate.y * x - rate.x * y)};
    }

    void addToWalls() {
        if (action_.aim != rules::Aim::Lines) {
            forces_.push_back(forceOn(Force::Kind::ScrollWall, line_.index, rateOnWall(line_.index)));
            return;
        }
        for (Index wall = map_.lineTagged(action_.tag, 0); wall != world::kNone;
             wall = map_.lineTagged(action_.tag, wall + 1))
            if (wall != line_.index)
                forces_.push_back(forceOn(Force::Kind::ScrollWall, wall, rateOnWall(wall)));
    }

    /// Each tagged sector has one: the last of its things that push or pull.
    void addPoints() {
        std::map<Index, Force> bySector;
        for (const auto& [id, thing] : level_.things()) {
            const profile::ThingType* type = level_.profile().things.find(thing.type);
            const world::Thing played = map_.thing(id.value);
            if (!type || !(type->pushes || type->pulls) || played.skills == 0)
                continue;
            const Index sector = map_.sectorAt(played.place);
            if (map_.sectorTagged(action_.tag, sector) == sector)
                bySector[sector] = {
                    Force::Kind::Point, sector, {type->pushes ? strength() : -strength(), 0}, played.place};
        }
        for (const auto& [sector, force] : bySector)
            forces_.push_back(force);
    }

    const rules::Action& action_;
    world::Line line_;
    const SectorLevel& level_;
    const world::Map& map_;
    std::vector<Force>& forces_;
};

} // namespace

void addForcesOf(const world::Trigger& trigger, const SectorLevel& level, const world::Map& map,
                 std::vector<Force>& forces) {
    LineForces(trigger, level, map, forces).add();
}

} // namespace sw::playtest
