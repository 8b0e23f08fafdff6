#include "shell.h"

using namespace sw;
using namespace sw::test;

TEST_CASE("bad usage and unreadable files give status 2, and too much for the flash gives 1") {
    const Shell shell;
    for (const std::string arguments :
         {"", "frobnicate", "info", "info none.wad", "info rooms.jsonl", "info rooms.level --map E9M9",
          "export rooms.level", "export rooms.level -o a.txt", "export rooms.level -o no/a.wad",
          "render rooms.level -o a.jpg", "render rooms.level -o a.png --size 0x5",
          "render rooms.level -o a.png --size 99999x99999", "render rooms.level -o a.png --at=1,2",
          "render rooms.level -o a.png --at=1,nan,3", "edit --script none.jsonl -o a.level"})
        CHECK(shell.expect(2, arguments).err.starts_with("error: "));
    CHECK_THAT(shell.expect(1, "export " + freedoomPath(1) + " -o a.bin").err, mentions("524288"));
    CHECK_THAT(shell.expect(0, "--version").out, mentions("sectorwright-cli 0."));
    CHECK_THAT(shell.expect(0, "edit --help").out, mentions("--script"));
}

TEST_CASE("every command refuses an --iwad that names nothing") {
    const Shell shell;
    for (std::vector<std::string> arguments : std::vector<std::vector<std::string>>{
             {"check"}, {"bench"}, {"render", "-o", "a.png"}, {"export", "-o", "a.wad"}}) {
        arguments.insert(arguments.end(), {"rooms.level", "--iwad", ""});
        const Run run = runIn(shell, SECTORWRIGHT_CLI, arguments);
        CHECK(run.status == 2);
        CHECK_THAT(run.err, mentions("--iwad"));
    }
}
