// A save changes the text of a UDMF map no more than the edit did.
#include "edit/draw.h"
#include "edit/properties.h"
#include "edit/remove.h"
#include "support/as_udmf.h"
#include "support/catch.h"
#include "support/random_levels.h"
#include "wad_files.h"

#include <QString>

using namespace sw;
using namespace sw::formats;
using namespace sw::test;

namespace {

constexpr std::string_view kRoom = R"(// Free to use, with credit.
namespace="doom";
thing // the bonus
{
  X = 32.000; y = 32; type = 2014;
}

thing{x=64.0;y=64.0;type=1;angle=0;} // Keep him here.
vertex{x=0;y=0;} vertex{x=0;y=0x100;} vertex{x=256;y=256;} vertex{x=256;y=0;}
linedef{v1=0;v2=1;sidefront=0;blocking=true;special=62;id=5;}
linedef{v1=1;v2=2;sidefront=0;blocking=true;special=62;arg0=6;}
linedef{v1=2;v2=3;sidefront=0;blocking=true;} linedef{v1=3;v2=0;sidefront=0;blocking=true;}
sidedef{sector=0;texturemiddle="STARTAN3";}
sector
{
heightceiling = 128; /* as high as a door */
special = 9;
LightLevel = 0160;
texturefloor = "FLAT1"; textureceiling = "FLAT1";
}
// The end.)";

std::string rewritten(std::string_view text, const char* old, const char* with) {
    const QString before = QString::fromUtf8(QByteArrayView(text));
    REQUIRE(before.contains(old));
    return QString(before).replace(old, with).toStdString();
}

SectorLevel levelIn(std::string_view text) {
    return must(udmfWad(text).load(0)).asSectors();
}

} // namespace

TEST_CASE(
    "a changed UDMF block keeps all its text but the values that changed, with any line ends and through .level") {
    const char* end = GENERATE("\n", "\r\n");
    const std::string text = rewritten(kRoom, "\n", end);
    const SectorLevel edited =
        must(edit::changeSectors(levelIn(text), std::array{SectorId{0}}, {.light = 200, .special = 0, .tag = 5}));
    std::string expected = rewritten(rewritten(kRoom, "0160", "200"), "special = 9;\n", "");
    expected = rewritten(rewritten(expected, "\"FLAT1\";\n}", "\"FLAT1\";\nid = 5;\n}"), "\n", end);
    CHECK(textmapOf(edited) == expected);
    CHECK(textmapOf(throughLevelText({edited}).asSectors()) == expected);
}

TEST_CASE("a deleted UDMF block takes only its own text, and a new one follows the rest") {
    const SectorLevel level = levelIn(kRoom);
    Records records = level.records();
    records.things.erase({0});
    const std::string without =
        rewritten(kRoom, "thing // the bonus\n{\n  X = 32.000; y = 32; type = 2014;\n}\n\n", "");
    CHECK(textmapOf(level.with(records)) == without);

    const SectorLevel placed = must(edit::placeThing(level.with(records), {.at = Point::units(9, 9), .type = 5}));
    CHECK_THAT(textmapOf(placed), Catch::StartsWith(without + "\nthing // 1\n{\nx = 9.0;"));
    CHECK(levelIn(textmapOf(placed)).things()[{1}].type == 5);
}

TEST_CASE("a line's id is not its tag, and neither is gained from the other") {
    const SectorLevel level = levelIn(kRoom);
    CHECK(level.lines()[{0}].tag == 0);
    CHECK(level.lines()[{1}].tag == 6);
    const SectorLevel split = must(edit::draw(level, points({{0, 128}, {128, 256}}), false));
    const QString text = QString::fromStdString(textmapOf(split)).remove(' ');
    CHECK(text.count("id=5;") == 2);
    CHECK(text.count("arg0=6;") == 2);
    CHECK_FALSE(text.contains("arg0=5"));
    CHECK_FALSE(text.contains("id=6"));
}

TEST_CASE("after any edits, a UDMF map's changed text says what a fresh one would") {
    Dice dice(12);
    for (int round = 0; round < 20; ++round) {
        SectorLevel level = must(wadOf(asUdmf({randomRooms(dice)})).load(0)).asSectors();
        for (int step = 0; step < 6; ++step) {
            const Box bounds = level.bounds();
            const int x = dice.whole(toWholeUnits(bounds.low.x), toWholeUnits(bounds.high.x));
            const int y = dice.whole(toWholeUnits(bounds.low.y), toWholeUnits(bounds.high.y));
            const std::vector<Point> box = rectangle(x, y, x + 90, y + 70);
            level = (step % 2 == 0 ? edit::draw(level, box, true) : edit::carve(level, box)).value_or(level);
        }
        REQUIRE(unspelled(must(wadOf({level}).load(0))) == unspelled(must(wadOf({unspelled({level})}).load(0))));
    }
}

TEST_CASE("a version 2 .level opens with its map's text, and names a text that is damaged") {
    const Level level = must(firstLevelOf(fixture("udmf-v2.level")));
    CHECK_THAT(textmapOf(level.asSectors()), Catch::StartsWith("// Free to use, with credit."));
    const std::string text = must(levelText(level));
    CHECK_THAT(text, mentions("\"version\": 2"));
    CHECK_THAT(must(levelText({unspelled(level)})), mentions("\"version\": 1"));
    CHECK_THAT(errorOf(parseLevel(rewritten(text, "\"textmap_size\": ", "\"textmap_size\": 1"))),
               mentions("\"textmap\" is damaged"));
}
