// A mod's things and titles on the command line.
#include "shell.h"

using namespace sw;
using namespace sw::test;

TEST_CASE("a mod's things are known to every command, move the guess of the port, and do not count for another") {
    const Shell shell;
    std::filesystem::create_directories(shell / "mod/maps");
    shell.write("a.jsonl", std::string(kTwoRooms) + R"({"op": "thing", "at": [200,200], "type": 7000})");
    CHECK_THAT(shell.expect(0, "edit --script a.jsonl -o mod/maps/map01.wad").err, mentions("no things of type 7000"));

    shell.write("mod/decorate.txt", "actor Owl 7000 {}\ngadget x {}");
    shell.write("mod/umapinfo.txt", R"(map MAP01 { levelname = "The \"Wood\"" skytexture = "SKY3" })");
    const Run checked = shell.expect(0, "check mod/maps/map01.wad");
    CHECK_THAT(checked.out, mentions("no problems"));
    CHECK_THAT(checked.err, mentions("decorate.txt: line 2: \"gadget\" is not known"));
    CHECK_THAT(shell.expect(1, "check mod/maps/map01.wad --port vanilla").out,
               mentions("no things of type 7000, as it does not read the lump that defines them"));
    for (const std::string command :
         {"export mod/maps/map01.wad -o b.wad", "export mod/maps/map01.wad -o b.level",
          "export mod/maps/map01.wad --udmf -o c.wad", "edit --script a.jsonl --resource mod -o d.wad"})
        CHECK_THAT(shell.expect(0, command).err, !mentions("7000"));

    shell.write("spark.deh", "Thing 38 (Spark)\nID # = 7000\n");
    shell.expect(0, "export b.level --port vanilla --resource spark.deh -o b.pk3");
    CHECK_THAT(shell.expect(0, "check b.pk3 --port vanilla").out, mentions("no problems"));

    const QJsonValue facts = jsonOf(shell.expect(0, "info mod/maps/map01.wad --json"))["levels"][0];
    CHECK(facts["title"] == "The \"Wood\"");
    CHECK(facts["sky"] == "SKY3");
    CHECK(facts["port"] == "zdoom");
    CHECK_THAT(shell.expect(0, "info --map MAP01 " + freedoomPath(2)).out, mentions("MAP01 \"Hydroelectric Plant\":"));
}
