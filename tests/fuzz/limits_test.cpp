// Small inputs that would ask for very much work.
#include "../render/picture_wad.h"
#include "check/check.h"
#include "edit/draw.h"
#include "edit/paste.h"
#include "formats/flash/board_export.h"
#include "formats/flash/pack_reader.h"
#include "formats/text/level_text.h"
#include "formats/wad/wad_writer.h"
#include "pack/pack_map.h"
#include "support/as_udmf.h"
#include "support/catch.h"
#include "support/random_levels.h"
#include "support/sketch.h"

namespace sw::fuzz {
namespace {

std::vector<Point> scribble(std::size_t count) {
    test::Dice dice(1);
    std::vector<Point> points(count);
    for (Point& point : points) {
        const int x = dice.whole(-30000, 30000);
        point = Point::units(x, dice.whole(-30000, 30000));
    }
    return points;
}

Records heapOf(int lines) {
    Records records = test::Sketch().sector({test::rectangle(0, 0, 256, 256)}).records();
    for (int line = 0; line < lines; ++line)
        records.lines.add(records.lines[LineId{0}]);
    return records;
}

} // namespace

TEST_CASE("a stroke with too many crossings is refused, and one with hundreds is drawn") {
    const SectorLevel room(heapOf(0));
    CHECK_THAT(test::errorOf(edit::draw(room, scribble(2000), true)), mentions("100000 cuts"));
    CHECK_THAT(test::errorOf(edit::carve(room, scribble(2000))), mentions("100000 cuts"));
    CHECK(test::must(edit::draw(room, scribble(60), true)).vertices().size() > 300);
}

TEST_CASE("a paste of lines in a heap is refused") {
    CHECK_THAT(test::errorOf(edit::paste({}, SectorLevel(heapOf(5000)), {})), mentions("pairs of nearby lines"));
}

TEST_CASE("lines in a heap get one warning in place of the slow checks, and errors are still found") {
    const auto kinds = [](int lines, std::string_view kind) {
        return std::ranges::count(check::findProblems({SectorLevel(heapOf(lines))}), kind, &check::Problem::kind);
    };
    CHECK(kinds(4000, "crowded-lines") == 1);
    CHECK(kinds(4000, "overlapping-lines") == 0);
    CHECK(kinds(4000, "no-start") == 1);
    CHECK(kinds(40, "crowded-lines") == 0);
    CHECK(kinds(40, "overlapping-lines") == 40);
}

TEST_CASE("a level with a million crossings is read, and one with a tenth more is refused") {
    const auto lattice = [](int upright) {
        Records records;
        const auto add = [&](Point from, Point to) {
            records.lines.add({records.vertices.add({from}), records.vertices.add({to})});
        };
        for (int at = 1; at <= 1000; ++at)
            add(Point::units(0, at), Point::units(2000, at));
        for (int at = 1; at <= upright; ++at)
            add(Point::units(at, 0), Point::units(at, 2000));
        return Level{SectorLevel(records), "MAP01"};
    };
    CHECK(formats::parseLevel(test::must(formats::levelText(lattice(1000)))).has_value());
    const Level past = lattice(1100);
    CHECK_THAT(test::errorOf(formats::parseLevel(test::must(formats::levelText(past)))), mentions("limit of 1000000"));
    formats::Warnings warnings;
    const auto wad = formats::newWad(std::array{formats::OutputLevel{test::asUdmf(past)}}, warnings);
    CHECK_THAT(test::errorOf(test::must(formats::LevelFile::parse("a.wad", test::must(wad))).load(0)),
               mentions("a.wad: MAP01: its lines cross"));
}

TEST_CASE("a level whose blockmap would outgrow the flash is packed without one, and still finds its lines") {
    test::Sketch sketch;
    for (int strip = 0; strip < 150; ++strip)
        sketch.sector({test::rectangle(-16000, strip * 200 - 16000, 16000, strip * 200 - 15900)});
    const SectorLevel level(sketch.thing(0, -15950).records());
    formats::Warnings warnings;
    const formats::FlashImage image =
        test::must(formats::boardImage(std::array{formats::prepareForBoard({{level}}, 0)}, {}, warnings));
    const pack::LevelView packed = test::must(formats::openPack(image.bytes)).level(0);
    CHECK(packed.section<pack::BlockList>().size() == 0);
    int lines = 0;
    pack::PackMap(packed).forEachLineIn({100, 0}, [&](const world::Line&) { return ++lines > 0; });
    CHECK(lines == 2);
}

TEST_CASE("a level of thousands of bosses is packed, and one of more things than the RAM can count is refused") {
    const auto crowd = [](int count) {
        Records records = heapOf(0);
        records.things.add({Point::units(20, 20)});
        for (int index = 0; index < count; ++index)
            records.things.add({Point::units(1000 + index % 200, index / 200), 0, 72});
        return formats::prepareForBoard({{SectorLevel(records), "MAP32"}}, 0);
    };
    CHECK(crowd(5000).misfit.empty());
    CHECK_THAT(crowd(40'000).misfit, mentions("RAM"));
    CHECK_THAT(crowd(70'000).misfit, mentions("70001 things"));
}

TEST_CASE("maps may share their lumps, up to a limit") {
    const formats::Bytes things(formats::kMebibyte, 0);
    const auto parse = [&](int maps) {
        std::vector<formats::Lump> lumps;
        for (int map = 0; map < maps; ++map)
            lumps.insert(lumps.end(), {{doomName("MAP01")}, {doomName("THINGS"), things}});
        return formats::LevelFile::parse("a.wad", test::must(formats::encodeWad(lumps)));
    };
    CHECK(test::must(parse(33)).levels().size() == 33);
    CHECK_THAT(test::errorOf(parse(34)), mentions("a.wad: the maps' lumps overlap, and come to 34 MiB"));
}

TEST_CASE("textures that name one long list of patches over and over are cut off, with a message") {
    constexpr int kTextures = 40;
    formats::Bytes table;
    formats::put32(table, kTextures);
    for (int texture = 0; texture < kTextures; ++texture)
        formats::put32(table, 4 + 4 * kTextures);
    formats::putName(table, doomName("WALL"));
    formats::put16(table, 0, 0, 8, 8, 0, 0, 0xFFFF);
    table.append(10 * 0xFFFF, 0);
    const auto assets =
        test::resourcesOf({test::PictureWad().lump("PLAYPAL", formats::Bytes(768, 0)).lump("TEXTURE1", table).bytes()});
    REQUIRE(assets->resources()->problems.size() == 1);
    CHECK_THAT(assets->resources()->problems[0], mentions("more patches than the limit of 2000000"));
}

} // namespace sw::fuzz
