// Whether a level can be finished on the board.
#include "formats/flash/board_export.h"
#include "level/target.h"
#include "support/catch.h"
#include "support/door_level.h"
#include "support/freedoom.h"

using namespace sw;
using namespace sw::formats;
using namespace sw::test;

namespace {

// With arguments.
constexpr std::uint16_t kDoorOpen = 11;
constexpr std::uint16_t kPillarOpen = 30;
constexpr std::uint16_t kRunScript = 80;
constexpr std::uint16_t kExitNormal = 243;
constexpr std::uint16_t kUsedFlag = 0x0400;

/// The door's corridor for ZDoom, with an exit at its far end. The line at x = 128 has `special`, for the door's tag.
Records corridorWith(std::uint16_t special) {
    const SectorLevel level = withSpecial(withSpecial(doorLevel(0), 128, special), 512, kExitNormal);
    Records records = level.records();
    for (const auto& [id, line] : level.lines()) {
        records.lines.modify(id).arguments = {kDoorTag, 16};
        records.lines.modify(id).flags |= line.special == 0 ? 0 : kUsedFlag;
    }
    records.dialect = std::make_shared<const Dialect>(Dialect{MapFormat::Hexen});
    return records;
}

BoardLevel forZdoom(const Records& records) {
    return prepareForBoard({{must(withTold(SectorLevel(records), profile::Library::builtIn(), "doom2", "zdoom"))}}, 0);
}

} // namespace

TEST_CASE("a level whose door only a script or an unplayed special opens cannot be finished, and the line is named") {
    CHECK(forZdoom(corridorWith(kDoorOpen)).lacks.empty());

    const auto [special, kind] = GENERATE(table<std::uint16_t, BoardLack::Kind>(
        {{kRunScript, BoardLack::Kind::Script}, {kPillarOpen, BoardLack::Kind::Special}}));
    Records records = corridorWith(special);
    const BoardLevel shut = forZdoom(records);
    CHECK_FALSE(shut.canBeFinished());
    REQUIRE(shut.lacks.size() == 1);
    CHECK(shut.lacks[0].kind == kind);
    REQUIRE(shut.lacks[0].lines.size() == 1);
    CHECK(records.lines[shut.lacks[0].lines[0]].special == special);
    CHECK_THAT(shut.losses.at(0), mentions("cannot be finished (1 line)"));

    records.sectors.modify(kDoorSector).ceiling = 96;
    const BoardLevel open = forZdoom(records);
    CHECK(open.canBeFinished());
    CHECK(open.lacks.size() == 1);
}

TEST_CASE("a ledge that takes a jump bars the exit, but not a gap that can be run over") {
    Records records = corridorWith(0);
    records.sectors.modify(kDoorSector).ceiling = 128;
    records.sectors.modify(kDoorSector).floor = -40;
    CHECK(forZdoom(records).lacks.empty());

    records.sectors.modify(kDoorSector).floor = 40;
    const BoardLevel ledge = forZdoom(records);
    CHECK_FALSE(ledge.canBeFinished());
    CHECK(ledge.lacks.at(0).kind == BoardLack::Kind::Jump);
}

TEST_CASE("a level with more moving sectors than the RAM holds cannot be finished") {
    Sketch sketch;
    for (int room = 0; room < 900; ++room)
        sketch.sector({rectangle(room * 32, 0, room * 32 + 32, 128)});
    Records records = withSpecial(SectorLevel(sketch.thing(16, 64).records()), 0, 23, kDoorTag).records();
    for (SectorId id{1}; id.value < records.sectors.idLimit(); ++id.value)
        records.sectors.modify(id).tag = kDoorTag;
    const BoardLevel level = prepareForBoard({{SectorLevel(records)}}, 0);
    CHECK(level.misfit.empty());
    CHECK(level.addedRam <= level.mostAddedRam);
    CHECK(level.lacks.at(0).kind == BoardLack::Kind::Room);
    CHECK_FALSE(level.canBeFinished());
}
