#include "shell.h"

using namespace sw;
using namespace sw::test;

TEST_CASE("what stops a told port stops its export, and neither a guess nor the board minds it") {
    const Shell shell;
    shell.write("door.jsonl", R"({"op": "draw", "points": [[0,0], [0,256], [256,256], [256,0]], "closed": true}
{"op": "sector", "at": [9,9], "wall_material": "doom:STARTAN3"}
{"op": "line", "at": [256,128], "special": 1}
{"op": "thing", "at": [128,128], "type": 1, "angle": 0})");
    shell.expect(0, "edit --script door.jsonl -o door.wad --force");

    CHECK_THAT(shell.expect(0, "check door.wad").out, Catch::Contains("stops Doom II with Vanilla (guessed)"));
    shell.expect(0, "export door.wad -o guessed.wad");
    // The map's name and its texture leave no doubt about the game.
    CHECK_THAT(shell.expect(1, "check door.wad --port vanilla").out, Catch::Contains("error: a door is pushed"));
    shell.expect(1, "export door.wad --port vanilla -o told.wad");
    CHECK_FALSE(shell.has("told.wad"));
    shell.expect(0, "export door.wad --port boom -o boom.wad");
    shell.expect(0, "export door.wad --port vanilla -o board.bin");
}
