#include "shell.h"

using namespace sw;
using namespace sw::test;

TEST_CASE("bot gives the wins and the deaths of a maze, and refuses what it cannot play") {
    const Shell shell;
    shell.write("barred.lay", "%%%%%%%\n%P   G%\n%%%%%.%\n%%%%%%%\n%%%%%%%\n");
    CHECK_THAT(shell.expect(0, "bot barred.lay").out, mentions("the bot wins 0% of 200 games"));
    const QJsonDocument json = jsonOf(shell.expect(0, "bot barred.lay --json"));
    CHECK((json["wins"] == 0 && json["lives_lost"] == 600 && json["seconds_to_win"].isNull()));
    CHECK(json["deaths"][0]["row"] == 2);

    shell.write("sealed.lay", "%%%%%\n%P.G%\n%%%%%\n%%.%%\n%%%%%\n");
    CHECK_THAT(shell.expect(1, "bot sealed.lay").err, mentions("sealed.lay: the player cannot reach every pellet"));
    CHECK_THAT(shell.expect(1, "bot rooms.level").err, mentions("is no maze"));
}
