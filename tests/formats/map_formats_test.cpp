#include "check/check.h"
#include "edit/draw.h"
#include "edit/move.h"
#include "edit/properties.h"
#include "edit/replace.h"
#include "formats/wad/udmf.h"
#include "support/catch.h"
#include "support/process.h"
#include "support/sketch.h"
#include "wad_files.h"

#include <QString>

using namespace sw;
using namespace sw::formats;
using namespace sw::test;

namespace {

constexpr std::string_view kTextmap = R"(NameSpace = "ZDoom"; // A comment.
author = "a \"b\" \\ // c";
/* Blocks come in
   any order. */
LINEDEF { v1 = 0; V2 = 0x1; sidefront = 0; Blocking = TRUE; special = 11; arg0 = 300; playeruse = true; }
linedef{v1=1;v2=2;sidefront=1;sideback=-1;blocking=true/**/;}
linedef { v1 = 2; v2 = 3; sidefront = 1; blocking = true; }
linedef { v1 = 3; v2 = 0; sidefront = 1; blocking = true; }
vertex { x = 0; y = 0.; }
vertex { x = 0.0; y = 2.56e2; zfloor = 8.5; }
vertex { x = 256.123456789; y = 256.0; }
vertex { x = +256.5; y = 0.0; }
sidedef { sector = 0; texturemiddle = "textures/long_name.png"; offsetx = 70000; }
sidedef { sector = 0; texturemiddle = "STARTAN3"; offsety = 1; offsety = 010; }
sector { texturefloor = "FLAT1"; textureceiling = "FLAT1"; heightceiling = 128; special = 11; user_depth = -1; }
thing { x = 64.0; y = 64.0; type = 1; skill2 = true; skill5 = true; single = true; }
weather { rain = true; }
)";

} // namespace

TEST_CASE("UDMF is read by its grammar and its defaults") {
    const LevelFile file = udmfWad(kTextmap);
    CHECK(file.levels()[0].lines == 4);
    const SectorLevel level = must(file.load(0)).asSectors();
    CHECK(level.segment(LineId{0}) == Segment{Point::units(0, 0), Point::units(0, 256)});
    CHECK(level.vertices()[{3}].at.x == 513 * kUnit / 2);
    CHECK(level.lines()[{0}].flags == doom::kBlocking);
    CHECK(level.lines()[{0}].special == 11);
    CHECK(level.lines()[{0}].arguments[0] == 300);
    CHECK(level.sides()[{1}].offsetY == 8);
    CHECK(level.sectors()[{0}].light == 160);
    CHECK(level.things()[{0}].flags == 0x101);

    const QString text = QString::fromUtf8(QByteArrayView(kTextmap));
    const std::size_t second = kTextmap.find('\n');
    for (const std::string& variant :
         {"\xEF\xBB\xBF" + text.toStdString(), QString(text).replace("\n", "\r\n").toStdString(),
          QString(text).replace("\n", "\r").toStdString(), text.toStdString() + '\0',
          std::string(kTextmap.substr(second)).append(kTextmap.substr(0, second))})
        CHECK(unspelled(must(udmfWad(variant).load(0))) == unspelled({level}));
}

TEST_CASE("all that UDMF holds outlives .level and an edit, and exact values last until their field changes") {
    const LevelFile file = udmfWad(kTextmap);
    const Level level = throughLevelText(must(file.load(0)));
    const LevelFile written = wadOf(level);
    CHECK(lumpNames(written) == "MAP01 TEXTMAP ZNODES DIALOGUE ENDMAP ");
    CHECK(written.wad()->lumps()[0].data == "script");
    CHECK(must(written.load(0)) == must(file.load(0)));
    CHECK(lumpNames(savedWad(file, {0, level, true})) == lumpNames(file));

    SectorLevel edited = must(edit::draw(unspelled(level), points({{0, 128}, {128, 0}}), false));
    edited = must(edit::moveVertices(edited, {{VertexId{1}, Point::units(0, 300)}}));
    const std::string text = textmapOf(edited);
    for (const char* kept : {R"(author = "a \"b\" \\ // c";)", "x = 256.123456789;", "zfloor = 8.5;", "skill5 = true;",
                             "skill1 = false;", "weather\n{\nrain = true;\n}", "offsetx = 70000;"})
        CHECK_THAT(text, mentions(kept));
    CHECK_THAT(text, !mentions("~"));
    for (const char* split : {"arg0 = 300;", "user_depth = -1;"})
        CHECK(QString::fromStdString(text).count(split) == 2);
    CHECK_THAT(textmapOf(must(edit::moveVertices(edited, {{VertexId{2}, Point::units(300, 256)}}))),
               !mentions("256.1"));

    const ScratchFolder folder;
    folder.save("a.wad", {{{edited}}});
    REQUIRE(runIn(folder, "zdbsp", {"-o", "b.wad", "a.wad"}).status == 0);
    CHECK(must(firstLevelOf(folder / "b.wad")).asSectors().lines().size() == edited.lines().size());
}

TEST_CASE("a fault in UDMF is named with its map, line and column") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"\r\n vertex { x = 1 y = 2; }", "line 2, column 17: expected ; after the value"},
        {"vertex { x = ; y = 2; }", "line 1, column 14: expected a value"},
        {"vertex { x = 1e9; y = 0; }", "line 1, column 14: x is off the map"},
        {"sidedef { sector = 0; }", "line 1, column 20: this names a sector that the map lacks; it has 0"},
        {"vertex { x = 0; y = 0; } linedef { v1 = 0; v2 = 1; }",
         "line 1, column 49: this names a vertex that the map lacks"},
        {"a = \"b\\\";", "line 1, column 5: this text has no closing quote"},
        {"thing { x = 1 }", "line 1, column 15: expected ; after the value"},
        {"thing { };", "line 1, column 10: expected a key or the name of a block"},
        {"thing {", "line 1, column 8: expected a key or }, but the text ends"},
    }));
    CHECK_THAT(errorOf(udmfWad(text).load(0)), mentions("a.wad: MAP01: TEXTMAP " + message));
}

TEST_CASE("UDMF that is cut short anywhere is refused or written back as it was read") {
    for (std::size_t size = 0; size < kTextmap.size(); ++size)
        if (const Result<Level> level = udmfWad(kTextmap.substr(0, size)).load(0))
            REQUIRE(unspelled(must(wadOf(*level).load(0))) == unspelled(*level));
}

TEST_CASE("a .level cannot smuggle further statements into UDMF") {
    const QString text = QString::fromStdString(must(levelText(must(udmfWad(kTextmap).load(0)))));
    const auto errorWith = [&](const char* old, const char* changed) {
        return errorOf(parseLevel(QString(text).replace(old, changed).toStdString()));
    };
    CHECK_THAT(errorWith(R"("8.5")", R"("1; x = 2")"), mentions("takes one UDMF value"));
    CHECK_THAT(errorWith("zfloor", "a = 1; b"), mentions("is not a UDMF key"));
    CHECK_THAT(errorWith("weather", "thing"), mentions("cannot name a further kind"));
    CHECK_THAT(errorWith("DIALOGUE", "endmap"), mentions("cannot name a further lump"));
}

TEST_CASE("a Hexen-format map keeps its bytes through .level, and its specials are not Doom's") {
    const LevelFile file = hexenWad();
    const Level level = must(file.load(0));
    CHECK(file.levels()[0].things == 1);
    CHECK(level.asSectors().things()[{0}].height == -24);
    CHECK(level.asSectors().lines()[{0}].arguments[4] == 200);
    CHECK(level.asSectors().lines()[{0}].special == 11);
    CHECK(level.asSectors().profile().specialName(11) == "Door opens and stays open");
    Warnings warnings;
    CHECK(wadOf(throughLevelText(level), warnings).wad()->bytes() == file.wad()->bytes());
    CHECK(joined(warnings).empty());

    const std::array line{LineId{2}};
    CHECK_THAT(errorOf(edit::changeActions(level.asSectors(), line, {}, {.special = 256})), mentions("0 to 255"));
    const SectorLevel edited = must(edit::changeActions(level.asSectors(), line, {}, {70, {{{}, 5}}}));
    const ScratchFolder folder;
    folder.save("a.wad", {{{edited}}});
    REQUIRE(runIn(folder, "glbsp", {"a.wad", "-o", "b.wad"}).status == 0);
    CHECK(must(firstLevelOf(folder / "b.wad")).asSectors().lines() == edited.lines());
}

TEST_CASE("with Hexen's specials, a sector's type is set, found and written as any other map's") {
    const LevelFile file = GENERATE(hexenWad(), udmfWad(kTextmap));
    const SectorLevel typed =
        must(edit::changeSectors(must(file.load(0)).asSectors(), std::array{SectorId{0}}, {.special = 65}));
    const SectorLevel saved = must(savedWad(file, {0, throughLevelText({typed})}).load(0)).asSectors();
    CHECK(edit::findAll(saved, edit::Sought::SectorType, {.number = 65}).sectors.size() == 1);
    const SectorLevel replaced =
        must(edit::replaceAll(saved, edit::Sought::SectorType, {.number = 65}, {.number = 1024}));
    CHECK(must(wadOf({replaced}).load(0)).asSectors().sectors()[{0}].special == 1024);
}

TEST_CASE("the sector types of a stored map with Hexen's specials open, and one that was set wins") {
    const SectorLevel level = must(firstLevelOf(fixture("hexen-v1.level"))).asSectors();
    const SectorLevel written = must(wadOf({level}).load(0)).asSectors();
    CHECK(written.sectors()[{0}].special == 65);
    CHECK(written.sectors()[{1}].special == 1024);
    CHECK(written.sectors() == level.sectors());
}
