#include "edit/convert.h"
#include "level/actions.h"
#include "shell.h"
#include "support/route_levels.h"

using namespace sw;
using namespace sw::test;

TEST_CASE("check --board is an error only for a level whose exit needs what the board lacks") {
    constexpr std::uint16_t kRunScript = 80;
    const Shell shell;
    const Level playable{withSpecial(doorLevel(), 512, kSwitchExit), "MAP01"};
    shell.save("door.wad", {{playable}});
    CHECK_THAT(shell.expect(0, "check door.wad --board").out, mentions("no problems"));

    // Only a script would open the door.
    const SectorLevel hexen = must(edit::convert(playable, MapFormat::Hexen)).level.asSectors();
    Records records = hexen.records();
    for (const auto& [id, line] : hexen.lines()) {
        if (!actionOf(hexen, line).isDoor())
            continue;
        records.lines.modify(id).special = kRunScript;
        records.lines.modify(id).arguments = {1};
    }
    shell.save("script.wad", {{Level{hexen.with(records), "MAP01"}}});
    shell.expect(0, "check script.wad");
    const Run run = shell.expect(1, "check script.wad --board");
    CHECK_THAT(run.out, mentions("error: the level cannot be finished on the board: scripts do not run; see linedef"));
    CHECK_THAT(run.out, mentions("[board-lacks]"));
}

TEST_CASE("check --board says whether the level can be finished there, where no monster opens a door") {
    constexpr std::uint16_t kImp = 3001;
    const Shell shell;
    const auto verdictOn = [&](const SectorLevel& level, int status) {
        shell.save("map.wad", {{Level{level, "MAP01"}}});
        return jsonOf(shell.expect(status, "check map.wad --board --json"))["levels"][0]["board_verdict"];
    };
    CHECK(verdictOn(keyedCorridor(), 0) == "finished");
    CHECK_THAT(shell.expect(0, "check map.wad --board").err, mentions("MAP01: can be finished on the board"));
    CHECK(verdictOn(keyedCorridor(400), 0) == "blocked");

    // The door opens only from its far side, where an imp is.
    Records records = withSpecial(withSpecial(doorLevel(), 256, 0), 512, kSwitchExit).records();
    records.things.add({.at = Point::units(400, 64), .type = kImp});
    CHECK(verdictOn(SectorLevel(records), 1) == "blocked");
    CHECK_THAT(shell.expect(1, "check map.wad --board").out, mentions("monsters stand still, so the exit"));
    CHECK_THAT(shell.expect(0, "check map.wad").out, mentions("unless a monster sets something off"));
}

TEST_CASE("check --board names a level that does not fit") {
    const Shell shell;
    shell.write("big.jsonl", R"({"op": "generate", "seed": 1, "width": 71, "height": 21})");
    shell.expect(0, "edit --script big.jsonl -o big.level");
    CHECK_THAT(shell.expect(1, "check big.level --board").out,
               mentions("plays up to 64x64; make it smaller [board-misfit]"));
}
