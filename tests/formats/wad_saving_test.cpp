#include "edit/draw.h"
#include "edit/properties.h"
#include "formats/wad/map_reader.h"
#include "support/as_udmf.h"
#include "support/catch.h"
#include "support/doom_engines.h"
#include "support/sketch.h"
#include "wad_files.h"

using namespace sw;
using namespace sw::formats;
using namespace sw::test;

namespace {

/// A room whose exit lies straight ahead of the player.
Sketch roomWithExit() {
    return Sketch()
        .sector({rectangle(-512, -512, -256, -256)})
        .sector({rectangle(-256, -512, -128, -256)})
        .thing(-448, -384);
}

Level withExit(const Sketch& sketch) {
    Records records = sketch.records();
    for (const auto& [id, line] : sketch.records().lines)
        if (line.back && id.value < 4)
            records.lines.modify(id).special = 52;
    return {SectorLevel(records)};
}

Level brighter(const Level& level) {
    return {must(edit::changeSectors(level.asSectors(), std::array{SectorId{0}}, {.light = 251})), level.name};
}

} // namespace

TEST_CASE("every Freedoom map saves unchanged, and keeps its records through .level and UDMF") {
    const LevelFile& source = freedoomFile(GENERATE(1, 2));
    std::vector<ReplacedMap> maps;
    for (std::size_t index = 0; index < source.levels().size(); ++index) {
        INFO(source.levels()[index].name);
        const Level level = must(source.load(index));
        maps.push_back({index, throughLevelText(level)});
        REQUIRE(maps.back().level == level);

        const Level converted = asUdmf(level);
        const Records read = must(wadOf(converted).load(0)).asSectors().records();
        const Records& old = level.sectorLevel()->records();
        CHECK((read.vertices == old.vertices && read.lines == old.lines && read.things == old.things));
        CHECK((read.sides == old.sides && read.sectors == old.sectors));
    }
    Warnings warnings;
    CHECK((must(wadWith(source, maps, warnings)) == contentOf(source.path())));
    CHECK(warnings.empty());
}

TEST_CASE("an untidy WAD saves byte for byte, and its other lumps outlive an edit in their order") {
    const LevelFile tidy = wadOf(withExit(roomWithExit()));
    // The directory comes first, and names lumps that repeat, overlap and leave gaps.
    const std::size_t start = 12 + 16 * (tidy.wad()->lumps().size() + 4);
    Bytes bytes = "PWAD";
    put32(bytes, tidy.wad()->lumps().size() + 4);
    put32(bytes, 12);
    Bytes data = "abcdef, and a gap";
    const auto list = [&](const DoomName& name, std::size_t offset, std::size_t size) {
        put32(bytes, start + offset);
        put32(bytes, size);
        putName(bytes, name);
    };
    list(doomName("twin"), 0, 4);
    list(doomName("TWIN"), 2, 4);
    for (const Lump& lump : tidy.wad()->lumps()) {
        list(lump.name, data.size(), lump.data.size());
        data += Bytes(lump.data) + "gap";
    }
    list(doomName("TWIN"), 0, 4);
    list(doomName("GL_DEFS"), 999'999, 0);
    const LevelFile source = parsedWad(bytes + data);
    const Level level = must(source.load(0));
    CHECK(savedWad(source, {0, level}).wad()->bytes() == bytes + data);

    const LevelFile edited = savedWad(source, {0, brighter(level)});
    REQUIRE(lumpNames(edited) == lumpNames(source));
    for (std::size_t index = 0; index < source.wad()->lumps().size(); ++index) {
        const Lump& old = source.wad()->lumps()[index];
        CHECK(edited.wad()->lumps()[index].name == old.name);
        CHECK((edited.wad()->lumps()[index].data == old.data) == !old.is("SECTORS"));
    }
}

TEST_CASE("an added map gets the next free name, after all that the WAD held") {
    const Level level = withExit(roomWithExit());
    const LevelFile source = wadOf({level.content, "E1M1"});
    const LevelFile result = savedWad(source, {ReplacedMap::kAdded, {level.content, "e1m1"}});
    CHECK(lumpNames(result).starts_with(lumpNames(source) + "E1M2 THINGS"));
    CHECK(nextMapName({}) == "MAP01");
    CHECK(nextMapName(std::vector<std::string>{"map01", "MAP03"}) == "MAP02");
}

TEST_CASE("WADs from glbsp and zdbsp open, and lose their GL nodes only when their lines change") {
    const ScratchFolder folder;
    const Level level = must(firstLevelOf(folder.save("a.wad", {{withExit(roomWithExit())}})));
    const bool glbsp = GENERATE(true, false);
    REQUIRE((glbsp ? runIn(folder, "glbsp", {"a.wad", "-o", "b.wad"})
                   : runIn(folder, "zdbsp", {"-g", "-o", "b.wad", "a.wad"}))
                .status == 0);
    const LevelFile built = must(LevelFile::open(folder / "b.wad"));
    const Level read = must(built.load(0));
    CHECK(read.asSectors().sectors() == level.asSectors().sectors());
    CHECK(lumpNames(savedWad(built, {0, brighter(read)})) == lumpNames(built));
    const SectorLevel larger = must(edit::draw(read.asSectors(), rectangle(0, 0, 64, 64), true));
    CHECK_THAT(lumpNames(built), mentions("GL_MAP01 GL_VERT"));
    CHECK_THAT(lumpNames(savedWad(built, {0, {larger}})), !mentions("GL_"));
}

TEST_CASE("past the binary limits, sidedefs are shared and nodes extended, and dsda-doom walks the map") {
    Sketch sketch = roomWithExit();
    const auto corner = [](int index) { return index * 8; };
    for (int index = 0; index < 130 * 130; ++index)
        sketch.sector(
            {rectangle(corner(index % 130), corner(index / 130), corner(index % 130 + 1), corner(index / 130 + 1))});
    Warnings warnings;
    const LevelFile file = wadOf(withExit(sketch), warnings);
    CHECK_THAT(joined(warnings), mentions("identical sidedefs were shared") && mentions("reads extended nodes"));
    CHECK(file.wad()->find("NODES")->data.starts_with("XNOD"));
    const SectorLevel before = sketch.level();
    const SectorLevel after = must(file.load(0)).asSectors();
    for (const auto& entry : before.lines())
        if (before.sectorOf({entry.first, true}) != after.sectorOf({entry.first, true}))
            FAIL("line " << entry.first.value << " faces another sector");
    const ScratchFolder folder;
    CHECK(dsdaReachesExit(folder.write("a.wad", file.wad()->bytes())));
}

TEST_CASE("17,000 separate squares are refused by the limit's name, and fit UDMF") {
    Sketch sketch;
    for (int index = 0; index < 17'000; ++index)
        sketch.sector({rectangle(index % 128 * 16, index / 128 * 16, index % 128 * 16 + 8, index / 128 * 16 + 8)});
    const Level level{sketch.level()};
    const ScratchFolder folder;
    const auto written = writeLevels(std::vector<OutputLevel>{{level}}, folder / "a.wad");
    CHECK_THAT(errorOf(written), mentions("68000 linedefs, and the limit in a Doom-format map is 65535"));
    CHECK(written.error().kind == Error::Kind::Refused);
    CHECK_FALSE(folder.has("a.wad"));
    CHECK(wadOf(asUdmf(level)).levels()[0].lines == 68'000);
}
