// What dsda-doom or GZDoom put up with opens, is listed, and is saved soundly.
#include "check/check.h"
#include "edit/properties.h"
#include "support/catch.h"
#include "support/doom_engines.h"
#include "wad_files.h"

#include <QString>

using namespace sw;
using namespace sw::formats;
using namespace sw::test;

namespace {

constexpr std::string_view kSound = R"(namespace = "zdoom";
thing { x = 64.0; y = -64.0; type = 1; }
vertex { x = 0.0; y = -256.0; } vertex { x = 0.0; y = 0.0; } vertex { x = 256.0; y = 0.0; } vertex { x = 256.0; y = -256.0; }
linedef { v1 = 0; v2 = 1; sidefront = 0; } linedef { v1 = 1; v2 = 2; sidefront = 0; }
linedef { v1 = 2; v2 = 3; sidefront = 0; } linedef { v1 = 3; v2 = 0; sidefront = 0; }
sidedef { sector = 0; texturemiddle = "STARTAN3"; }
sector { heightceiling = 128; texturefloor = "FLAT1"; textureceiling = "FLAT1"; }
)";

check::Problems problemsOfKind(const Level& level, std::string_view kind) {
    check::Problems problems = check::findProblems(level);
    std::erase_if(problems, [&](const check::Problem& problem) { return problem.kind != kind; });
    return problems;
}

/// Returns the file after the problem's fix and a save.
LevelFile opensAndIsMended(const LevelFile& file, const std::string& message) {
    const Level level = must(file.load(0));
    const check::Problems flaws = problemsOfKind(level, "malformed-map");
    REQUIRE(flaws.size() == 1);
    CHECK_THAT(flaws[0].message, mentions(message));
    CHECK(savedWad(file, {0, level}).wad()->bytes() == file.wad()->bytes());

    const SectorLevel lit = must(edit::changeSectors(level.asSectors(), std::array{SectorId{0}}, {.light = 7}));
    CHECK(problemsOfKind(must(savedWad(file, {0, {lit}}).load(0)), "malformed-map").empty());
    LevelFile mended = savedWad(file, {0, {must(flaws[0].fix->apply(level.asSectors()))}});
    CHECK(problemsOfKind(must(mended.load(0)), "malformed-map").empty());
    CHECK(unspelled(must(mended.load(0))) == unspelled(level));
    return mended;
}

} // namespace

TEST_CASE("a malformed binary map that dsda-doom plays opens, and then plays in the original game too") {
    const LevelFile sound = wadOf({Sketch().sector({rectangle(0, 0, 256, 256)}).thing(64, 128).level()});
    Bytes unusedSide = lumpOf(sound, "SIDEDEFS");
    unusedSide += unusedSide.substr(0, 28) + "\xFF\xFF";
    Bytes strayBack = lumpOf(sound, "LINEDEFS");
    strayBack.replace(2 * 14 + 12, 2, {99, 0});
    std::vector renamed(sound.wad()->lumps().begin(), sound.wad()->lumps().end());
    renamed[3].name = doomName("SIDES");
    renamed[9].name = doomName("REJECTS");

    const std::vector<std::pair<LevelFile, std::string>> cases{
        {withLump(sound, "SIDEDEFS", unusedSide), "SIDEDEFS record 4 names sector 65535, but the map has only 1"},
        {withLump(sound, "LINEDEFS", strayBack), "LINEDEFS record 2 names sidedef 99"},
        {withLump(sound, "THINGS", lumpOf(sound, "THINGS") + "abc"), "THINGS record 1 is cut short"},
        {withLump(sound, "SECTORS", lumpOf(sound, "SECTORS") + "a"), "SECTORS record 1 is cut short"},
        {parsedWad(must(encodeWad(renamed))), "wrong names"}};
    const ScratchFolder folder;
    for (const auto& [file, message] : cases) {
        INFO(message);
        CHECK_FALSE(dsdaReachesExit(folder.write("a.wad", file.wad()->bytes())));
        const LevelFile mended = opensAndIsMended(file, message);
        CHECK(lumpNames(mended) == lumpNames(sound));
        CHECK_FALSE(chocolateDoomReachesExit(folder.write("a.wad", mended.wad()->bytes())));
    }
}

TEST_CASE("UDMF that only an engine's leniency lets pass reads as the sound text does") {
    const auto [old, with, message] = GENERATE(table<const char*, const char*, std::string>({
        {"type = 1;", "type = 1; 1 = true; 32 = true;",
         "line 2, column 40: this name has characters that UDMF forbids, so it is passed over (and 1 more"},
        {"type = 1;", "type = 1; user$x = 2;", "this name has characters"},
        {"type = 1;", "\"Type\" = 1;", "this name is in quotes"},
        {"thing {", "\"thing\" {", "this name is in quotes"},
        {"type = 1;", "type = 1; ambush = 1;", "ambush takes true or false"},
        {"type = 1;", "type = 1; angle = \"north */\";", "angle takes a number"},
        {"type = 1;", "type = 1; colour = 1 2 3;", "this key has not one value"},
        {"type = 1;", "type = 1; class = 'Imp';", "this key has not one value"},
        {"type = 1;", "type = 1; path { a { b = 1; } }", "no blocks within blocks"},
        {"y = -64.0", "y = - 64.0", "does not spell a number like this"},
        {"y = -64.0", "y = -64.0f", "does not spell a number like this"},
        {"type = 1", "type = 1UL", "does not spell a number like this"},
        {"x = 0.0; y = 0.0;", "x = 0.0;", "has no y, so 0.0 stands in"},
        {"x = 0.0; y = 0.0;", "x = 0.0; y = nan;", "y takes a number"},
        {"v1 = 0; ", "", "has no v1, so 0 stands in"},
        {"v2 = 1;", "v2 = 1; sideback = 7;", "sideback names a sidedef that the map lacks"},
        {"v2 = 1;", "v2 = 1; sideback = -2;", "sideback names a sidedef that the map lacks"},
        {"sector = 0;", "sector = 65535;", "so sector 0 stands in"},
        {"sector = 0;", "", "has no sector"},
        {"\"zdoom\"", "zdoom", "the namespace is not in quotes"},
        {"sidedef {", "#region sides\nsidedef {", "line 6, column 1: only GZDoom takes this line for a comment"},
        {"\"FLAT1\"; }\n", "\"FLAT1\"; }\n/* Notes", "has no closing */"},
        {"\"FLAT1\"; }\n", "\"FLAT1\"; }\neditor { zoom = 2;", "the text ends in the middle of this"},
    }));
    INFO(with);
    const LevelFile file = udmfWad(QString(kSound.data()).replace(old, with).toStdString());
    CHECK(unspelled(must(file.load(0))) == unspelled(must(udmfWad(kSound).load(0))));
    const LevelFile mended = opensAndIsMended(file, message);
    const ScratchFolder folder;
    folder.write("a.wad", mended.wad()->bytes());
    CHECK(runIn(folder, "zdbsp", {"-o", "b.wad", "a.wad"}).status == 0);
}

TEST_CASE("a UDMF map opens without its ENDMAP, a line's front side or a sector's flats") {
    const Lump marker{doomName("MAP01")};
    const Lump text{doomName("TEXTMAP"), kSound};
    const Lump notes{doomName("NOTES"), "mine"};
    const LevelFile unended =
        parsedWad(must(encodeWad(std::array{marker, text, Lump{doomName("BEHAVIOR"), "ACS"}, notes})));
    CHECK(lumpNames(opensAndIsMended(unended, "ENDMAP")) == "MAP01 TEXTMAP ZNODES BEHAVIOR ENDMAP NOTES ");

    opensAndIsMended(udmfWad(QString(kSound.data()).remove("texturefloor = \"FLAT1\";").toStdString()),
                     "no texturefloor");

    const Level frontless = must(udmfWad(std::string(kSound) + "vertex{x=32768;y=0;} linedef{v1=2;v2=4;}").load(0));
    const check::Problems problems = problemsOfKind(frontless, "no-front-side");
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].severity == check::Severity::Warning);
    const SectorLevel fixed = must(problems[0].fix->apply(frontless.asSectors()));
    CHECK_THAT(textmapOf(fixed), Catch::StartsWith(std::string(kSound)) && !mentions("v2=4"));
}
