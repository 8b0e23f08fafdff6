// Profiles that users write.
#include "profile/library.h"
#include "support/catch.h"

using namespace sw;
using namespace sw::profile;

namespace {

constexpr std::string_view kPortHead = "kind = port\nbuilds on = boom\n";

Library::Source sourceNamed(const std::string& name, const std::string& text) {
    return {name, name + ".profile", text};
}

} // namespace

TEST_CASE("a port of one's own adds and replaces rows, with any line ends") {
    const std::string end = GENERATE("\n", "\r\n", "\r");
    const Library library(
        {sourceNamed("mine", "kind = port" + end + "title = My Port" + end + "builds on = boom" + end + end +
                                 "[specials] with tags for doom2" + end +
                                 "500 | Doors | Door opens very slowly | S1 | door-open speed=2 lock=red" + end +
                                 "1 | Exits | Leaves | DR | exit" + end)});
    CHECK(library.problems().empty());
    const Profile& mine = library.profile({"doom2", "mine"});
    CHECK(mine.portTitle == "My Port");
    CHECK(mine.specialName(500) == "S1 Door opens very slowly (red key)");
    CHECK(mine.action(1, {}).effect == rules::Effect::Exit);
    CHECK(mine.special(242));
    CHECK_FALSE(library.profile({"doom", "mine"}).special(500));
    CHECK_FALSE(library.plays("mine", "heretic"));
}

TEST_CASE("a game of one's own is played by the ports of the game that it builds on") {
    const Library library({sourceNamed(
        "chex", "kind = game\nbuilds on = doom\n[things]\n9 | Monsters | Flemoid | SPOSA | 20 | 56 | monster")});
    CHECK(library.plays("boom", "chex"));
    CHECK(library.familyOf("chex") == "doom");
    CHECK(library.profile({"chex", "boom"}).things.find(9)->name == "Flemoid");
    CHECK(library.profile({"chex", "boom"}).special(242));
}

TEST_CASE("a faulty profile is left out, with its file, its line and the cause") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"colour = red", "line 3: \"colour\" is no setting"},
        {"just words", "line 3: expected a setting"},
        {"stops at = lifts=30 gravity", "line 3: \"gravity\" is no weakness"},
        {"thing tables = 87=many", "line 3: expected a whole number, not \"many\""},
        {"[thing]", "line 3: \"thing\" is no section"},
        {"[things] for quake", "line 3: no game is named \"quake\""},
        {"[things] with luck", "line 3: after a heading come"},
        {"builds on = nothing", "line 3: no sound profile is named \"nothing\""},
        {"builds on = mine", "line 2: this builds on itself"},
        {"[things]\nx | A | B | | 1 | 1", "line 4: expected a whole number, not \"x\""},
        {"[things]\n70000 | A | B | | 1 | 1", "line 4: numbers here run from 0 to 65535"},
        {"[things]\n7 | A | B | | 1 | 1 | flying", "line 4: \"flying\" is no trait"},
        {"[things]\n7 | A | B | | 1 | 1 | key=green", "line 4: no key is named \"green\""},
        {"[specials] with tags\n7 | A | B | X1 | exit", "line 4: \"X1\" is no trigger"},
        {"[specials]\n7 | A | B | S1 | explode", "line 4: \"explode\" is no effect"},
        {"[specials]\n7 | A | B | S1 | floor pace=1", "line 4: \"pace\" is no detail"},
        {"[specials]\n7 | A | B | S1 | floor speed=$9", "line 4: after $ comes 0 to 5"},
        {"[specials]\n7 | A | B | S1 | floor speed=$1/0", "line 4: expected &MASK"},
        {"[specials]\n7 | A | B | S1 | floor to=$1", "line 4: \"$1\" needs choices"},
        {"[specials]\n7 | A | B | S1 | floor | Speed", "line 4: expected an argument such as"},
        {"[specials]\n7 | A | B | S1 | floor | | | more", "line 4: a row here has at most 7 cells"},
        {"[thing fields] in udmf\nMy Key | A | B | flag", "line 4: \"My Key\" is no UDMF key"},
    }));
    const Library library(
        {sourceNamed("heir", "kind = port\nbuilds on = mine"), sourceNamed("mine", std::string(kPortHead) + text)});
    CHECK_FALSE(library.hasPort("mine"));
    CHECK_FALSE(library.hasPort("heir"));
    REQUIRE_FALSE(library.problems().empty());
    CHECK_THAT(library.problems().front(), mentions("mine.profile: " + message));
    CHECK(library.hasPort("boom"));
}

TEST_CASE("a profile needs its kind, and a name that is free") {
    const Library library({sourceNamed("boom", std::string(kPortHead)), sourceNamed("empty", "")});
    REQUIRE(library.problems().size() == 2);
    CHECK_THAT(library.problems()[0], mentions("is named \"boom\" already"));
    CHECK_THAT(library.problems()[1], mentions("empty.profile: line 1: a profile starts with"));
}
