// Which nodes a map for the original game is written with, as Chocolate Doom finds them.
#include "edit/properties.h"
#include "level/target.h"
#include "support/catch.h"
#include "support/doom_engines.h"
#include "wad_files.h"

using namespace sw;
using namespace sw::formats;
using namespace sw::test;

namespace {

SectorLevel toldPort(const SectorLevel& level, const std::string& port) {
    return must(withTold(level, *level.dialect().target.library, "", port));
}

/// Freedoom's E2M9, with the start at a view that overflows the visplanes of a full build.
SectorLevel atWorstView() {
    const SectorLevel level = freedoomMap("E2M9");
    Records records = level.records();
    Thing& start = records.things.modify(level.playerStart());
    start.at = Point::units(320, 4000);
    start.angle = 0;
    return level.with(std::move(records));
}

/// What Chocolate Doom says after the player has stood for a while in E1M1, with the view filling the screen.
std::string standingIn(const LevelFile& file) {
    const ScratchFolder folder;
    constexpr std::size_t kTics = 10;
    folder.write("map.wad", Bytes(file.wad()->bytes()));
    folder.write("stand.lmp", demoHeader(Demo::Vanilla) + std::string(4 * kTics, 0) + '\x80');
    folder.write("full.cfg", "screenblocks 11\n");
    return runIn(folder, "/usr/games/chocolate-doom",
                 {"-iwad", freedoomPath(1), "-file", "map.wad", "-config", "full.cfg", "-nogui", "-noblit", "-nosound",
                  "-timedemo", "stand.lmp"})
        .err;
}

struct Rewritten {
    LevelFile file;
    std::string warnings;
};

Rewritten rewritten(const LevelFile& source, const SectorLevel& level, bool rebuild) {
    Warnings warnings;
    const Bytes bytes = must(wadWith(source, std::array{ReplacedMap{0, {level}, rebuild}}, warnings));
    return {parsedWad(bytes), joined(warnings)};
}

} // namespace

TEST_CASE("E2M9 with our nodes no longer stops Chocolate Doom at (320, 4000), facing east") {
    const SectorLevel level = atWorstView();
    const LevelFile unsearched = wadOf({toldPort(level, "limit-removing"), "E1M1"});
    CHECK_THAT(standingIn(unsearched), mentions("no more visplanes"));

    SECTION("in an export, though its port is guessed to be Boom") {
        REQUIRE(level.profile().choice.port == "boom");
        CHECK_THAT(standingIn(wadOf({level, "E1M1"})), mentions("gametics"));
    }
    SECTION("in a save for vanilla, which otherwise keeps nodes that fit") {
        const SectorLevel changed = must(edit::placeThing(level, {.at = Point::units(320, 4100), .type = 2014}));
        const Rewritten forVanilla = rewritten(unsearched, toldPort(changed, "vanilla"), false);
        CHECK_THAT(forVanilla.warnings, mentions("its old nodes overflowed"));
        CHECK_THAT(standingIn(forVanilla.file), mentions("gametics"));

        const Rewritten forBoom = rewritten(unsearched, toldPort(changed, "boom"), false);
        CHECK((lumpOf(forBoom.file, "NODES") == lumpOf(unsearched, "NODES")));
    }
}

TEST_CASE("an export keeps a map's nodes where they work, and its own would overflow") {
    const SectorLevel sound = toldPort(atWorstView(), "vanilla");
    // Each sector's sides name it and a copy by turns. That looks the same, but leaves the search nothing to change.
    Records records = sound.records();
    for (const auto& [id, sector] : sound.sectors()) {
        const SectorId copy = records.sectors.add(sector);
        const std::span<const HalfEdge> edges = sound.edgesOf(id);
        for (std::size_t index = 0; index < edges.size(); index += 2) {
            Sidedef side = *sound.sidedef(edges[index]);
            side.sector = copy;
            records.lines.modify(edges[index].line).side(edges[index].back) = records.sides.add(side);
        }
    }
    const SectorLevel mixed = sound.with(std::move(records));
    LevelFile file = wadOf({mixed, "E1M1"});
    REQUIRE_THAT(standingIn(file), mentions("no more visplanes"));

    const LevelFile working = wadOf({sound, "E1M1"});
    for (const char* name : {"VERTEXES", "SEGS", "SSECTORS", "NODES"}) {
        const Bytes lump = lumpOf(working, name);
        file = withLump(file, name, lump);
    }
    const Rewritten exported = rewritten(file, mixed, true);
    CHECK_THAT(exported.warnings, mentions("it keeps its old nodes"));
    CHECK_THAT(standingIn(exported.file), mentions("gametics"));
}
