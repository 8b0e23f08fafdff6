#include "shell.h"
#include "support/door_level.h"

using namespace sw;
using namespace sw::test;

namespace {

/// Of MAP02, in which the player opens the door and runs on.
std::string doorDemo(char monsters = 0) {
    std::string demo{109, 2, 1, 2, 0, 0, 0, static_cast<char>(1 - monsters), 0, 1, 0, 0, 0};
    for (int tic = 0; tic < 100; ++tic)
        demo += {static_cast<char>(tic < 2 ? 0 : 50), 0, 0, static_cast<char>(tic == 1 || tic == 90 ? 2 : 0)};
    return demo + '\x80';
}

struct DemoShell : Shell {
    DemoShell() {
        save("two.wad", {{Level{doorLevel(), "MAP01"}}, {Level{withSpecial(doorLevel(), 512, kSwitchExit), "MAP02"}}});
        write("door.lmp", doorDemo());
    }
};

} // namespace

TEST_CASE("play takes the demo's map, and traces each tic up to the exit") {
    const DemoShell shell;
    const Run run = shell.expect(0, "play two.wad --demo door.lmp --trace out.jsonl");
    CHECK_THAT(run.out, mentions("reached the exit in 91 tics"));
    CHECK(run.err.empty());
    const QList<QByteArray> rows = QByteArray::fromStdString(contentOf(shell / "out.jsonl")).trimmed().split('\n');
    REQUIRE(rows.size() == 91);
    CHECK(rows[0] == R"({"tic": 1, "x": 13107200, "y": 4194304, "z": 0, "angle": 0, "sectors": {}})");
    CHECK(rows[1].endsWith(R"("sectors": {"2": [0, 131072]}})"));
    CHECK(rows[90].endsWith(R"("sectors": {}})"));
}

TEST_CASE("play names the demo that it cannot play, and writes nothing") {
    const DemoShell shell;
    shell.write("cut.lmp", doorDemo().substr(0, 40));
    CHECK_THAT(shell.expect(2, "play two.wad --demo cut.lmp --trace out.jsonl").err,
               mentions("cut.lmp: the demo is cut short"));
    CHECK_THAT(shell.expect(2, "play two.wad --map MAP01 --demo door.lmp --trace out.jsonl").err,
               mentions("door.lmp: the demo is for MAP02, and not for MAP01"));
    CHECK_FALSE(shell.has("out.jsonl"));
    shell.expect(1, "play two.wad --demo door.lmp --trace door.lmp");
    CHECK(contentOf(shell / "door.lmp") == doorDemo());
    shell.write("monsters.lmp", doorDemo(1));
    CHECK_THAT(shell.expect(0, "play two.wad --demo monsters.lmp").err, mentions("it will drift"));
}
