// Doom depends on the order of a map's records, so every file keeps the editor's.
#include "check/check.h"
#include "edit/draw.h"
#include "edit/properties.h"
#include "edit/remove.h"
#include "support/as_udmf.h"
#include "support/catch.h"
#include "support/doom_engines.h"
#include "wad_files.h"

using namespace sw;
using namespace sw::formats;
using namespace sw::test;

namespace {

/// A bonus, a voodoo doll in a closet, and last the player, whose exit lies straight ahead.
LevelFile wadWithDoll() {
    const Sketch sketch = Sketch()
                              .sector({rectangle(0, 0, 256, 256)})
                              .sector({rectangle(256, 0, 384, 256)})
                              .sector({rectangle(640, 0, 704, 64)})
                              .thing(32, 32, 0, 2014)
                              .thing(672, 32)
                              .thing(64, 200);
    Records records = sketch.records();
    for (const auto& [id, line] : sketch.records().lines)
        if (line.back)
            records.lines.modify(id).special = 52;
    return wadOf({SectorLevel(records)});
}

template <class Record, class Describe>
auto inOrder(const Table<Record>& table, Describe describe) {
    std::vector<decltype(describe(Id<Record>()))> list;
    for (const auto& entry : table)
        list.push_back(describe(entry.first));
    return list;
}

} // namespace

TEST_CASE("deleting a thing leaves the player and the voodoo doll in their places") {
    const LevelFile source = wadWithDoll();
    const SectorLevel before = must(source.load(0)).asSectors();
    Records records = before.records();
    records.things.erase({0});
    SectorLevel edited = before.with(records);
    if (GENERATE(false, true))
        edited = must(edit::placeThing(edited, {.at = Point::units(200, 32), .type = 2014}));

    const ScratchFolder folder;
    for (const LevelFile& file : {savedWad(source, {0, {edited}}), wadOf(throughLevelText({edited}))}) {
        const SectorLevel saved = must(file.load(0)).asSectors();
        CHECK(saved.things()[saved.playerStart()].at == Point::units(64, 200));
        CHECK(dsdaReachesExit(folder.write("a.wad", file.wad()->bytes())));
    }
}

TEST_CASE("records of every kind keep their order when others are deleted and added, and are shown by that number") {
    const Level binary = must(freedoomFile(2).load(0));
    const Level source = GENERATE(false, true) ? must(wadOf(asUdmf(binary)).load(0)) : binary;
    SectorLevel edited = must(edit::deleteSectors(source.asSectors(), std::array{SectorId{3}, SectorId{20}}));
    for (int index = 0; index < 3; ++index)
        edited = must(edit::draw(edited, rectangle(9000 + 99 * index, 0, 9064 + 99 * index, 64), true));
    REQUIRE_FALSE(edited.sectors().contains({3}));
    edited = must(
        edit::changeLines(edited, edited.linesIn(Box::around(Point::units(9000, 32))), {.special = 62, .tag = 999}));

    const SectorLevel saved = must(wadOf(throughLevelText({edited})).load(0)).asSectors();
    const auto lines = [](const SectorLevel& level) {
        return inOrder(level.lines(), [&](LineId id) {
            const SectorId sector = level.sectorOf({id});
            return std::tuple(level.segment(id), level.sectors().numberOf(sector), level.sectors()[sector].floor,
                              level.sides().numberOf(level.lines()[id].front),
                              level.vertices().numberOf(level.lines()[id].to));
        });
    };
    CHECK((lines(saved) == lines(edited)));
    CHECK(saved.sectors().size() == edited.sectors().size());
    CHECK(saved.things() == edited.things());

    const auto messages = [](const SectorLevel& level) {
        std::vector<std::string> all;
        for (const check::Problem& problem : check::findProblems({level}))
            all.push_back(problem.message);
        return all;
    };
    CHECK_THAT(
        joined(messages(edited)),
        mentions(fmt::format("line {} at (9000, 32)", saved.linesIn(Box::around(Point::units(9000, 32)))[0].value)));
    CHECK(messages(saved) == messages(edited));
}

TEST_CASE("with Hexen's specials, a start for arriving from another map is not the player's") {
    const SectorLevel level = must(hexenWad().load(0)).asSectors();
    CHECK(level.playerStart() == ThingId{0});
    Records records = level.records();
    const ThingId plain = records.things.add({Point::units(32, 32)});
    records.things.add(level.things()[{0}]);
    CHECK(level.with(records).playerStart() == plain);
}
