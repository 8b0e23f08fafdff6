#include "shell.h"

using namespace sw;
using namespace sw::test;

namespace {

constexpr std::string_view kAtWalls = "@@@@@@@\n@P...G@\n@.@@@.@\n@o....@\n@@@@@@@\n";

} // namespace

TEST_CASE("every command that reads a maze names its unknown characters, and takes --cell") {
    const Shell shell;
    shell.write("at.lay", kAtWalls);
    shell.write("none.jsonl", "");
    for (const std::string command :
         {"info at.lay", "check at.lay", "render at.lay -o a.png --size 32x20", "render at.lay --plan -o b.png",
          "export at.lay -o a.tmx", "edit at.lay --script none.jsonl -o a.level"}) {
        CHECK_THAT(shell.expect(2, command).err, mentions("at.lay: line 1: \"@\"") && mentions("--cell '@=wall'"));
        shell.expect(0, command + " --cell @=wall");
    }
    CHECK_THAT(shell.expect(2, "info at.lay --cell @").err, mentions("SYMBOL=MEANING"));
    CHECK_THAT(shell.expect(0, "info --cell @=wall --cell x=ghost at.lay").err,
               mentions("\"x\", which the maze does not"));
}

TEST_CASE("a project keeps the meanings of its mazes' symbols") {
    const Shell shell;
    shell.write("at.lay", kAtWalls);
    const auto writeProject = [&](std::string_view cells) {
        shell.write("p.swproject", fmt::format(R"({{"format": "sectorwright-project", "version": 1,
                                                   "levels": [{{"file": "at.lay", "cells": [{}]}}]}})",
                                               cells));
    };
    writeProject("");
    shell.expect(2, "export p.swproject -o a.bin");
    shell.expect(0, "export p.swproject -o a.bin --cell @=wall");
    writeProject("\"@=wall\"");
    shell.expect(0, "export p.swproject -o b.bin");
    shell.expect(0, "render p.swproject --plan -o a.png");
    CHECK(contentOf(shell / "a.bin") == contentOf(shell / "b.bin"));
}

TEST_CASE("search and capture layouts go through every format for mazes without --force") {
    const std::string layout =
        GENERATE("%%%%%\n%P  %\n% % %\n%   %\n%%%%%\n", "%%%%%%\n%...2%\n%3%.4%\n%1...%\n%%%%%%\n");
    const Shell shell;
    std::string from = "start.lay";
    shell.write(from, layout);
    for (const char* to : {"a.tmx", "a.png", "a.level", "a.tmj", "a.csv", "end.lay"})
        shell.expect(0, fmt::format("export {} -o {}", std::exchange(from, to), to));
    CHECK(contentOf(shell / "end.lay") == layout);
    shell.expect(layout.find('.') == std::string::npos ? 1 : 0, "export end.lay -o a.bin");
}

TEST_CASE("a moved start keeps its number") {
    const Shell shell;
    shell.write("a.lay", "%%%%%%\n%...2%\n%3%.4%\n%1...%\n%%%%%%\n");
    shell.write("move.jsonl", R"({"op": "move-cells", "from": [4,1], "to": [4,2], "at": [3,1], "flip_y": true})");
    shell.expect(0, "edit a.lay --script move.jsonl -o b.lay");
    CHECK(contentOf(shell / "b.lay") == "%%%%%%\n%..4 %\n%3%2 %\n%1...%\n%%%%%%\n");
}

TEST_CASE("an export leaves another program's picture or source alone, unless it is forced") {
    const Shell shell;
    shell.expect(0, "render maze.level --plan -o plan.png");
    shell.write("game.h", "void play(void);\n");
    for (const std::string name : {"plan.png", "game.h"}) {
        const std::string before = contentOf(shell / name);
        CHECK_THAT(shell.expect(2, "export maze.level -o " + name).err, mentions("would be lost"));
        CHECK(contentOf(shell / name) == before);
        shell.expect(0, "export maze.level --force -o " + name);
    }
    shell.expect(0, "export maze.level --cell-size 8 -o plan.png");
    shell.expect(2, "render plan.png -o plan.png");
    shell.expect(2, "export maze.level --cell-size 8 -o a.csv");
}
