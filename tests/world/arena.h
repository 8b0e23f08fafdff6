// A small map in which any special has something to act on.
#pragma once

#include "level/target.h"
#include "support/freedoom.h"
#include "support/sketch.h"
#include "support/walks.h"

namespace sw::test {

/// A corridor, 128 wide, that runs east through these sectors. A ledge lies north of the target, and a pit south.
///
///     x = -128    0       128      256      384      448      512    640
///          | porch | start | behind | target | step 1 | step 2 | end |
///
/// The trigger is the line at x = 128, which faces the start. So does the one at x = 64, within it.
class Arena {
public:
    static constexpr int kTag = 7;
    static constexpr SectorId kTarget{0};
    static constexpr SectorId kStart{4};
    static constexpr SectorId kBehind{6};

    explicit Arena(std::string port = "vanilla") : port_(std::move(port)) {
        const auto part = [](int left, int right) {
            return std::vector<std::vector<Point>>{rectangle(left, 0, right, 128)};
        };
        Sketch sketch;
        sketch.sector(part(256, 384), 16, 144, 160)
            .sector(part(384, 448), 24, 152, 208)
            .sector(part(448, 512), 32, 168, 96)
            .sector({points({{512, 0}, {512, 128}, {600, 200}, {640, 40}})}, 8, 176)
            .sector(part(0, 64), 0, 160)
            .sector(part(64, 128), 0, 160)
            .sector(part(128, 256), 0, 160, 176)
            .sector({points({{256, 128}, {230, 250}, {384, 128}})}, 56, 120, 240)
            .sector({points({{256, 0}, {384, 0}, {400, -150}})}, -40, 200, 64)
            .sector(part(-128, 0), 0, 160)
            .thing(24, 64)
            .thing(330, 70, 135, 14);
        records = sketch.records();
        records.sectors.modify(kTarget).tag = kTag;
        for (const std::uint32_t step : {1, 2})
            records.sectors.modify({step}).floorMaterial = records.sectors[kTarget].floorMaterial;
    }

    /// The one that runs north and south there.
    Linedef& lineAt(int x) {
        const SectorLevel level(records);
        for (const auto& entry : level.lines())
            if (const Segment line = level.segment(entry.first); line.from.x == x * kUnit && line.to.x == x * kUnit)
                return records.lines.modify(entry.first);
        throw std::logic_error("there is no such line");
    }

    Arena& special(int number, int x = 128, int tag = kTag) {
        Linedef& line = lineAt(x);
        line.special = static_cast<std::uint16_t>(number);
        line.tag = static_cast<std::uint16_t>(tag);
        return *this;
    }

    Arena& thing(int x, int y, int type, int angle = 0) {
        records.things.add({Point::units(x, y), static_cast<std::int16_t>(angle), static_cast<std::uint16_t>(type)});
        return *this;
    }

    SectorLevel level() const {
        return must(withTold(SectorLevel(records), profile::Library::builtIn(), "doom2", port_));
    }

    Records records;

private:
    std::string port_;
};

/// Shoots, uses and crosses the trigger, goes back to the porch, and does it all again. Then it wanders about.
inline Commands tourOfArena(unsigned seed) {
    Commands commands;
    for (int round = 0; round < 2; ++round) {
        hold(commands, 20);
        hold(commands, 1, {.fire = true});
        hold(commands, 14, {.forward = 25});
        hold(commands, 1, {.use = true});
        hold(commands, round == 0 ? 22 : 60, {.forward = 25});
        hold(commands, 60, {.forward = static_cast<std::int8_t>(round == 0 ? -25 : 0)});
        hold(commands, round == 0 ? 22 : 0, {.forward = 25});
    }
    Dice dice(seed);
    wander(commands, dice, 1000, true);
    return commands;
}

} // namespace sw::test
