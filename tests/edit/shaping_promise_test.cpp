// The promise of promise_test.cpp, for the edits that work out a shape of their own.
#include "editing.h"

#include "edit/bands.h"
#include "edit/curve.h"
#include "edit/prefab.h"
#include "edit/staircase.h"
#include "formats/prefab_files.h"
#include "support/freedoom.h"
#include "support/monkey.h"

using namespace sw;
using namespace sw::test;

namespace {

void includeCorners(Box& box, std::span<const Point> corners) {
    for (const Point corner : corners)
        box.include(corner);
}

Edit anyStaircase(Monkey& monkey, const SectorLevel& level, const Box& area) {
    const edit::Stairway way{monkey.pointIn(area), monkey.pointIn(area), monkey.upTo(1) * (monkey.upTo(400) - 200.0),
                             8 + monkey.upTo(60)};
    Box box;
    for (const edit::Step& step : edit::planFlight(level, way).value_or(edit::Flight()).steps) {
        includeCorners(box, step.left);
        includeCorners(box, step.right);
    }
    return {"staircase", edit::staircase(level, way), {box}};
}

Edit anyCorridor(Monkey& monkey, const SectorLevel& level, const Box& area) {
    std::vector<Point> path(2 + monkey.upTo(3));
    for (Point& corner : path)
        corner = monkey.pointIn(area);
    const int width = 8 + monkey.upTo(60);
    Box box;
    for (const edit::Loop& wall : edit::corridorWalls(level, path, width).value_or(std::vector<edit::Loop>()))
        includeCorners(box, wall);
    return {"corridor", edit::corridor(level, path, width), {box}};
}

Edit anyStamp(Monkey& monkey, const SectorLevel& level, const Box& area) {
    const std::vector<std::string_view> names = formats::builtInPrefabNames();
    const SectorLevel prefab = must(formats::builtInPrefab(names[monkey.upTo(names.size() - 1)]));
    const edit::Placement placement{monkey.pointIn(area), 15.0 * monkey.upTo(23), monkey.upTo(1) == 0};
    Box box;
    for (const auto& entry : prefab.vertices())
        box.include(*edit::transformOf(prefab, placement)(entry.second.at));
    return {"stamp", edit::stampPrefab(level, prefab, placement), {box}};
}

Edit anyShaping(Monkey& monkey, const SectorLevel& level, const Box& area) {
    const std::vector<LineId> lines = level.linesIn(area);
    const int kind = lines.empty() ? 0 : monkey.upTo(5);
    if (kind < 3)
        return std::array{anyCorridor, anyStaircase, anyStamp}[kind](monkey, level, area);
    const LineId line = lines[monkey.upTo(lines.size() - 1)];
    const SectorId sector = level.sectorOf({line, false});
    const int reach = 1 + monkey.upTo(24);
    // A mitre reaches up to the root of 5 times as far.
    const Box mitred = level.boundsOf(sector).grown(3 * reach * kUnit);
    if (kind == 3)
        return {"inset", edit::inset(level, std::array{sector}, reach), {mitred, true}};
    if (kind == 4)
        return {"outline", edit::outline(level, std::array{sector}, reach), {mitred, true}};
    const int bulge = monkey.upTo(1) == 0 ? reach : -reach;
    Box box;
    includeCorners(box, edit::curveCorners(level.segment(line), bulge, 6));
    return {"curve", edit::curveLines(level, std::array{line}, bulge, 6), {box}};
}

} // namespace

TEST_CASE("random shaping leaves a level sound, and stays in its footprint") {
    std::map<std::string_view, int> made;
    for (unsigned seed = 0; seed < 60; ++seed) {
        Monkey monkey(seed);
        const Box area = Box::around({}, std::array{40, 200, 400}[seed % 3] * kUnit);
        SectorLevel level;
        for (int step = 0; step < 10; ++step) {
            const Edit edit = anyShaping(monkey, level, area);
            CAPTURE(seed, step, edit.name);
            if (!edit.result)
                continue;
            ++made[edit.name];
            REQUIRE(defects(*edit.result) == kNoDefects);
            CHECK(changesOutside(level, *edit.result, edit.footprint) == kNoChanges);
            level = *edit.result;
        }
    }
    for (const std::string_view name : {"corridor", "staircase", "stamp", "inset", "outline", "curve"}) {
        CAPTURE(name);
        CHECK(made[name] >= 20);
    }
}

TEST_CASE("random shaping of Freedoom's maps changes no record outside its footprint") {
    for (const Level& map : freedoomMaps()) {
        const SectorLevel level = map.asSectors();
        const std::vector<LineId> lines = level.linesIn(level.bounds());
        Monkey monkey(level.lines().size());
        for (int step = 0; step < 6; ++step) {
            const Point place = level.segment(lines[monkey.upTo(lines.size() - 1)]).from;
            const Edit edit = anyShaping(monkey, level, Box::around(place, 128 * kUnit));
            CAPTURE(map.name, step, edit.name);
            if (edit.result)
                CHECK(changesOutside(level, *edit.result, edit.footprint) == kNoChanges);
        }
    }
}
