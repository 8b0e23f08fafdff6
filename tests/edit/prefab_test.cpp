#include "edit/prefab.h"
#include "editing.h"

#include "check/check.h"
#include "edit/helpers/doors.h"
#include "edit/helpers/exits.h"
#include "edit/paste.h"
#include "formats/prefab_files.h"
#include "level/links.h"
#include "level/target.h"
#include "support/all_problems.h"
#include "support/freedoom.h"

#include <set>

using namespace sw;
using namespace sw::test;

namespace {

struct KindOfMap {
    std::string game;
    std::string port;
    MapFormat format;
};

/// 1024 wide with its floor at 200. The wall at y = 512 is 64 thick, and has a second room behind it.
SectorLevel hallOf(const KindOfMap& kind, bool withRoomBehind = false) {
    Sketch sketch;
    sketch.sector({rectangle(-512, -512, 512, 512)}, 200, 360).thing(-448, -448);
    if (withRoomBehind)
        sketch.sector({rectangle(-512, 576, 512, 900)}, 200, 360);
    const SectorLevel converted = must(edit::convert({sketch.level()}, kind.format)).level.asSectors();
    const SectorLevel told = must(withTold(converted, profile::Library::builtIn(), kind.game, kind.port));
    return must(edit::convert({told}, kind.format)).level.asSectors();
}

SectorLevel withBuiltIn(const SectorLevel& level, std::string_view name, const edit::Placement& placement) {
    const edit::Converted converted = edit::prefabLike(must(formats::builtInPrefab(name)), level);
    // Hexen itself has no way to let monsters use a line too.
    if (level.profile().choice.game != "hexen")
        CHECK(converted.losses.empty());
    return sound(edit::stampPrefab(level, converted.level.asSectors(), placement));
}

const std::vector<KindOfMap> kKindsOfMap{{"doom2", "vanilla", MapFormat::Doom},
                                         {"heretic", "vanilla", MapFormat::Doom},
                                         {"hexen", "vanilla", MapFormat::Hexen},
                                         {"doom2", "zdoom", MapFormat::Hexen},
                                         {"doom2", "zdoom", MapFormat::Udmf}};

} // namespace

TEST_CASE("each built-in prefab is free of problems when stamped, in every game and format") {
    REQUIRE(formats::builtInPrefabNames().size() >= 12);
    for (const KindOfMap& kind : kKindsOfMap) {
        for (const std::string_view name : formats::builtInPrefabNames()) {
            CAPTURE(kind.game, nameOf(kind.format), name);
            const SectorLevel prefab = must(formats::builtInPrefab(name));
            const Box extent = edit::extentOf(prefab);
            const edit::Placement inWall{{0, 512 * kUnit + (extent.high.y - extent.low.y) / 2}};
            const edit::Placement onFloor{{}, kind.format == MapFormat::Udmf ? 30.0 : 90.0, true};
            const SectorLevel level =
                withBuiltIn(hallOf(kind, name == "doorway"), name, edit::standsInRoom(prefab) ? onFloor : inWall);
            std::vector<std::string> problems;
            for (const check::Problem& problem : allProblems({level}))
                if (problem.kind != "no-exit")
                    problems.push_back(problem.message);
            CHECK(problems == kNoDefects);
            CHECK(level.sectors().size() > 2);
        }
    }
}

TEST_CASE("each stamp gets tags of its own, and its links stay within it") {
    for (const KindOfMap& kind : kKindsOfMap) {
        CAPTURE(kind.game, nameOf(kind.format));
        SectorLevel level = withSector(hallOf(kind), 0, 0, {.tag = 2});
        for (const int y : {-200, 200})
            level = withBuiltIn(level, "teleporters", {Point::units(0, y)});
        const Links links(level);
        int teleports = 0;
        for (const auto& [id, line] : level.lines()) {
            if (line.special == 0)
                continue;
            ++teleports;
            const std::vector<ThingId> destinations = links.destinationsOf(actionOf(level, line));
            REQUIRE(destinations.size() == 1);
            const Point pad = level.boundsOf(level.sectorOf({id, true})).centre();
            CHECK(level.things()[destinations.front()].at == Point{-pad.x, pad.y});
        }
        CHECK(teleports == 16);
        CHECK(links.tagged({TagRef::Kind::Sector, 2}).sectors.size() == 1);
    }
}

TEST_CASE("a prefab keeps its heights above the floor that it was saved from, and takes the ceiling that it is under") {
    const SectorLevel staged = withSector(withRoom(room(), 64, 64, 128, 96), 80, 80, {.floor = 40});
    const SectorLevel prefab = edit::copy(staged, staged.linesIn({Point::units(64, 64), Point::units(128, 96)}), {});
    const SectorLevel hall =
        withSector(hallOf(kKindsOfMap.front()), 0, 0, {.ceilingMaterial = Material::builtIn("wood")});
    const SectorLevel level = sound(edit::stampPrefab(hall, prefab, {{}, 90}));
    const Sector& stage = level.sectors()[sectorAt(level, 0, 0)];
    CHECK(level.boundsOf(sectorAt(level, 0, 0)) == Box{Point::units(-16, -32), Point::units(16, 32)});
    CHECK(stage.floor == 232);
    CHECK(stage.ceiling == 360);
    CHECK(stage.ceilingMaterial == Material::builtIn("wood"));
}

TEST_CASE("a stamp is refused where the format has no tags left for it") {
    Records records = hallOf({"hexen", "vanilla", MapFormat::Hexen}).records();
    for (std::uint16_t tag = 1; tag <= UINT8_MAX; ++tag)
        records.things.add({.tag = tag});
    const SectorLevel full(records);
    const SectorLevel lift = edit::prefabLike(must(formats::builtInPrefab("lift-and-ledge")), full).level.asSectors();
    const Result<SectorLevel> result = edit::stampPrefab(full, lift, {});
    REQUIRE_FALSE(result);
    CHECK_THAT(result.error().message, mentions("too few free tags"));
}

TEST_CASE("a prefab that is stamped against a door or a switch leaves it its face") {
    SectorLevel hall = hallOf(kKindsOfMap.front(), true);
    hall = sound(edit::door(hall, {Point::units(-64, 512), Point::units(64, 576)}));
    hall = sound(edit::makeExits(hall, hall.linesIn(Box::around(Point::units(0, -512)))));
    for (const int north : {1, -1}) {
        const auto faceIn = [&](const SectorLevel& level) {
            const LineId line = level.linesIn(Box::around(Point::units(0, 512 * north))).at(0);
            const Sidedef& side = *level.sidedef({line});
            return std::tuple(level.lines()[line].special, side.upper, side.middle);
        };
        const SectorLevel lit = withBuiltIn(hall, "ceiling-light", {Point::units(0, 416 * north)});
        CHECK(faceIn(lit) == faceIn(hall));
    }
}
