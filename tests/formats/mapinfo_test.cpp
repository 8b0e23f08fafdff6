// Titles and skies from the kinds of MAPINFO.
#include "level/target.h"
#include "support/definitions.h"

using namespace sw;
using namespace sw::test;

namespace {

std::string mapFacts(const Definitions& definitions, std::string_view name) {
    const MapInfo info = definitions.map(name);
    return fmt::format("{}|{}|{}|{}|{}", info.title, info.sky, info.next, info.secretNext, info.music);
}

} // namespace

TEST_CASE("MAPINFO: both syntaxes give the same, with defaults, includes and looked-up titles") {
    const std::string text = GENERATE(R"(; Hexen's kind of comment
        defaultmap sky1 STARS 0.5 cluster 1 music D_ALL
        clearepisodes
        episode MAP01
        name "map"
        map 1 "The \"Gate\"" next 2 secretnext MAP31 nojump
        clusterdef 1
        music D_TEXT
        include MORE)",
                                      R"(gameinfo { titlemusic = "x" }
        defaultmap { sky1 = "STARS", 0.5 cluster = 1 music = "D_ALL" }
        clearepisodes episode MAP01 { name = "map" }
        map MAP01 "The \"Gate\"" { next = "MAP02" author = next secretnext = MAP31 nojump }
        cluster 1 { music = D_TEXT }
        include "more")");
    const Definitions definitions = definitionsOf({{"MAPINFO", text},
                                                   {"MORE", "map map02 lookup T2 { sky1 = textures/sky.png }"},
                                                   {"LANGUAGE", "[default] T2 = \"MAP02: Yard\";"}});
    CHECK(notesOf(definitions).empty());
    CHECK(mapFacts(definitions, "MAP01") == "The \"Gate\"|STARS|MAP02|MAP31|D_ALL");
    CHECK(mapFacts(definitions, "MAP02") == "Yard|textures/sky.png|||D_ALL");
    CHECK(mapFacts(definitions, "MAP03") == "||||");
}

TEST_CASE("MAPINFO: a map whose brace is never closed ends at the next") {
    const Definitions definitions = definitionsOf({{"ZMAPINFO", "map A a {\nsky1 = ONE\nmap B b {\nsky1 = TWO }"}});
    CHECK(definitions.map("A").sky + definitions.map("B").sky == "ONETWO");
    CHECK_THAT(notesOf(definitions), mentions("line 1: a \"{\" is never closed"));
}

TEST_CASE("MAPINFO: a told port takes its sky from the lumps that it reads, and a later file counts for more") {
    const formats::Bytes all =
        wadOfTexts({{"ZMAPINFO", "map MAP01 Z { sky1 = ZSKY }"},
                    {"MAPINFO", "map MAP01 M sky1 MSKY"},
                    {"UMAPINFO", "MAP MAP01 { levelname = \"U\" skytexture = \"USKY\" intertext = \"a\", \"b\" }\n"
                                 "map MAP02 { skytexture = \"USKY\" nextsecret = \"MAP31\" }"},
                    {"EMAPINFO", "[MAP03]\r\nlevelname = Map 3: E's own\r\nskyname ESKY\r\n"}});
    const Definitions definitions = definitionsOfWads({all});
    const auto skyIn = [&](const std::string& port, std::string_view map) {
        return definitions.sky(must(withTold(SectorLevel(), profile::Library::builtIn(), "", port)), map);
    };
    CHECK(skyIn("zdoom", "MAP01") == "ZSKY");
    CHECK(skyIn("zdoom", "MAP02").empty());
    CHECK(skyIn("boom", "MAP01") == "USKY");
    CHECK(skyIn("vanilla", "MAP01").empty());
    CHECK(skyIn("", "MAP01") == "ZSKY");
    CHECK(mapFacts(definitions, "MAP02") == "|USKY||MAP31|");
    CHECK(mapFacts(definitions, "MAP03") == "E's own|ESKY|||");

    const formats::Bytes later = wadOfTexts({{"UMAPINFO", "map MAP01 { levelname = \"Later\" }"}});
    CHECK(mapFacts(definitionsOfWads({all, later}), "MAP01") == "Later|ZSKY|||");
}
