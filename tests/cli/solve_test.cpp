// `solve`, and what `check` says of the solver's verdict.
#include "edit/convert.h"
#include "shell.h"
#include "support/freedoom.h"
#include "support/route_levels.h"

using namespace sw;
using namespace sw::test;

namespace {

bool dsdaExitsWith(const Shell& shell, const std::string& wad, const std::string& demo) {
    std::filesystem::remove(shell / "levelstat.txt");
    runIn(shell, "/usr/games/dsda-doom",
          {"-iwad", freedoomPath(2), "-file", wad, "-nosound", "-nodraw", "-levelstat", "-timedemo", demo});
    return shell.has("levelstat.txt");
}

QStringList kindsOfSteps(const QJsonValue& steps) {
    QStringList kinds;
    for (const auto& step : steps.toArray())
        kinds << step.toObject()["kind"].toString();
    return kinds;
}

} // namespace

TEST_CASE("solve lists the steps, keys and secrets, and its demo finishes the exported map in dsda-doom") {
    const Shell shell;
    shell.save("keyed.level", {{Level{keyedCorridor(), "MAP04"}}});
    const Run run = shell.expect(0, "solve keyed.level -o route.lmp");
    CHECK_THAT(run.out, mentions("MAP04: can be finished on skill 3 in 0:0") &&
                            mentions("pick up the blue keycard, thing 1 at (40, 64)") &&
                            mentions("keys: blue keycard\nsecrets: 1 of 1 (sector 0)"));
    shell.expect(0, "export keyed.level -o keyed.wad");
    CHECK(dsdaExitsWith(shell, "keyed.wad", "route.lmp"));

    const QJsonDocument json = jsonOf(shell.expect(0, "solve keyed.wad --json"));
    CHECK(json["verdict"] == "finished");
    CHECK(kindsOfSteps(json["steps"]) == QStringList{"secret", "pick-up", "use", "exit"});
    CHECK(json["keys"] == QJsonArray{"blue keycard"});
    CHECK(json["secrets"] == QJsonArray{0});
    CHECK_THAT(shell.expect(0, "play keyed.wad --demo route.lmp").out,
               mentions(fmt::format("reached the exit in {} tics", json["tics"].toInt())));
}

TEST_CASE("solve exits with 1 and writes no demo unless the route is finished") {
    const Shell shell;
    shell.save("step.level", {{Level{plainCorridor(40)}}});
    const Run run = shell.expect(1, "solve step.level -o route.lmp --json");
    CHECK_FALSE(shell.has("route.lmp"));
    CHECK(jsonOf(run)["verdict"] == "blocked");
    CHECK_THAT(jsonOf(run)["cause"].toString().toStdString(), mentions("a step of 40"));
    CHECK(jsonOf(run)["obstacle"]["sector"] == 2);

    shell.save("easy.level", {{Level{keyedCorridor(40, 0x03)}}});
    CHECK(jsonOf(shell.expect(0, "solve easy.level --json"))["blocked_skills"] == QJsonArray{4, 5});
    CHECK_THAT(shell.expect(1, "solve easy.level --skill 4").out, mentions("blue key, which is missing"));
    shell.expect(2, "solve easy.level --skill 6");

    shell.save("empty.level", {{Level{}}});
    CHECK_THAT(shell.expect(1, "solve empty.level").err, mentions("no player start"));
}

TEST_CASE("solve replaces a demo, but no input, and no other file without --force") {
    const Shell shell;
    shell.save("keyed.level", {{Level{keyedCorridor()}}});
    shell.expect(0, "solve keyed.level -o route.lmp");
    shell.expect(0, "solve keyed.level -o route.lmp --skill 1");
    CHECK_THAT(shell.expect(2, "solve keyed.level -o keyed.level --force").err, mentions("also an input"));

    const std::string before = contentOf(shell / "rooms.level");
    CHECK_THAT(shell.expect(2, "solve keyed.level -o rooms.level").err, mentions("--force"));
    CHECK(contentOf(shell / "rooms.level") == before);
    shell.expect(0, "solve keyed.level -o rooms.level --force");
    CHECK(contentOf(shell / "rooms.level") != before);
}

TEST_CASE("solve takes a maze as a WAD would have it, and of several maps the first or the one named") {
    const Shell shell;
    CHECK_THAT(shell.expect(0, "solve maze.level -o maze.lmp").err, mentions("is a maze"));
    shell.expect(0, "export maze.level -o maze.wad");
    CHECK(dsdaExitsWith(shell, "maze.wad", "maze.lmp"));

    shell.save("two.wad", {{Level{plainCorridor(40), "MAP01"}}, {Level{keyedCorridor(), "MAP02"}}});
    CHECK_THAT(shell.expect(1, "solve two.wad").err, mentions("taking the first, MAP01"));
    shell.expect(0, "solve two.wad --map map02 -o second.lmp");
    CHECK(dsdaExitsWith(shell, "two.wad", "second.lmp"));
}

TEST_CASE("solve and check give a soft lock with its steps") {
    const Shell shell;
    shell.save("lock.level", {{Level{softLockedCorridor()}}});
    const QJsonValue lock = jsonOf(shell.expect(0, "solve lock.level --json"))["soft_locks"][0];
    CHECK(lock["kind"] == "trigger");
    CHECK(kindsOfSteps(lock["steps"]) == QStringList{"cross"});

    CHECK_THAT(shell.expect(0, "check lock.level").out,
               mentions("; to get there: cross line") && mentions("[soft-lock]"));
    CHECK(jsonOf(shell.expect(0, "check lock.level --json"))["levels"][0]["problems"][0]["steps"].toArray().size() ==
          1);
    CHECK_THAT(shell.expect(0, "check lock.level --no-solve").out, mentions("no problems (the solver was not run)"));
    CHECK_THAT(shell.expect(0, "export lock.level -o lock.wad").err, !mentions("no exit is left"));
}

TEST_CASE("check says no more than \"no problems\" only where a finish was proved") {
    const Shell shell;
    shell.save("keyed.level", {{Level{keyedCorridor(), "MAP01"}}});
    CHECK(shell.expect(0, "check keyed.level").out == "MAP01: no problems\n");
    CHECK(jsonOf(shell.expect(0, "check keyed.level --json"))["levels"][0]["verdict"] == "finished");

    constexpr std::uint16_t kStartScript = 80;
    const SectorLevel hexen = must(edit::convert({plainCorridor()}, MapFormat::Hexen)).level.asSectors();
    shell.save("script.wad", {{Level{withSpecial(hexen, 0, kStartScript), "MAP01"}}});
    CHECK_THAT(shell.expect(0, "check script.wad").out,
               mentions("MAP01: no problems (no finish was proved on skill 3: the level has scripts"));
    CHECK(jsonOf(shell.expect(0, "check script.wad --json"))["levels"][0]["verdict"] == "unknown");
    CHECK(jsonOf(shell.expect(1, "solve script.wad --json"))["doubt"] == "unplayed");
}
