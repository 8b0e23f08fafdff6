// --game and --port, and profiles of the user's own.
#include "shell.h"

using namespace sw;
using namespace sw::test;

TEST_CASE("info says which game and port a level is for, and whether they are told") {
    const Shell shell;
    shell.write("lift.jsonl", std::string(kTwoRooms) + R"({"op": "line", "at": [0,100], "special": 13443, "tag": 4})");
    CHECK_THAT(shell.expect(0, "edit --script lift.jsonl -o a.wad").err, mentions("no sector has tag 4"));
    CHECK_THAT(shell.expect(0, "info a.wad").out, mentions("for Doom II with Boom (guessed)"));
    const QJsonValue told =
        jsonOf(shell.expect(0, "info a.wad --json --port Vanilla --iwad " + freedoomPath(1)))["levels"][0];
    CHECK(told["game"] == "doom");
    CHECK(told["port"] == "vanilla");
    CHECK((!told["game_told"].toBool() && told["port_told"].toBool()));
    CHECK_THAT(shell.expect(0, "check a.wad --port vanilla").out, mentions("has no line special 13443"));

    shell.expect(0, "export a.wad --game doom2 --port mbf21 -o a.level");
    CHECK_THAT(shell.expect(0, "info a.level").out, mentions("for Doom II with MBF21\n"));
    for (const std::string command :
         {"info", "check", "render -o a.png", "export -o b.wad", "edit --script lift.jsonl -o b.wad", "bench"})
        CHECK_THAT(shell.expect(2, command + " maze.level --port bom").err, mentions("no port is named \"bom\""));
}

TEST_CASE("a user's profile is found by its name, and a faulty one is named with its line") {
    const Shell shell;
    std::filesystem::create_directories(shell / ".config/sectorwright/games");
    shell.write(".config/sectorwright/games/mine.profile",
                "kind = port\nbuilds on = boom\n[specials] with tags\n500 | Exits | Leaves | W1 | exit\n");
    shell.write("a.jsonl", std::string(kTwoRooms) + R"({"op": "line", "at": [512,128], "special": 500})");
    CHECK(shell.expect(0, "edit --script a.jsonl --port mine -o a.level").err.empty());

    shell.write(".config/sectorwright/games/mine.profile",
                "kind = port\n\n[specials]\n500 | Exits | Leaves | W1 | leave\n");
    CHECK_THAT(shell.expect(0, "info rooms.level").err, mentions("games/mine.profile: line 4: \"leave\" is no effect"));
    CHECK_THAT(shell.expect(0, "info a.level").out, mentions("(guessed)"));
}
