// The checks go by the level's game and port, with tags and with arguments.
#include "check/check.h"
#include "edit/field_edits.h"
#include "edit/properties.h"
#include "level/target.h"
#include "support/all_problems.h"
#include "support/catch.h"
#include "support/freedoom.h"
#include "support/sketch.h"

#include <fmt/format.h>

using namespace sw;
using namespace sw::test;

namespace {

/// West to east: a room with the start, a shut door, and a room.
class Passageway {
public:
    explicit Passageway(MapFormat format, const std::string& game = "doom2", const std::string& port = "zdoom")
        : records_(Sketch()
                       .sector({rectangle(0, 0, 256, 256)})
                       .sector({rectangle(256, 0, 272, 256)}, 0, 0)
                       .sector({rectangle(272, 0, 528, 256)})
                       .thing(64, 128)
                       .records()) {
        Dialect dialect{format, format == MapFormat::Udmf ? "zdoom" : ""};
        dialect.target = {&profile::Library::builtIn(), game, port, true, true};
        records_.dialect = std::make_shared<const Dialect>(dialect);
        records_.things.modify({0}).flags = flagsOfThings();
    }

    /// The line that runs north and south at `x`, which the player uses.
    Passageway& line(int x, std::uint16_t special, const profile::Arguments& arguments = {}, bool used = true) {
        Linedef& line = records_.lines.modify(level().linesIn(Box::around(Point::units(x, 128))).at(0));
        line.special = special;
        if (records_.dialect->format == MapFormat::Doom)
            line.tag = static_cast<std::uint16_t>(arguments[0]);
        else
            line.arguments = arguments;
        if (used && records_.dialect->format == MapFormat::Hexen)
            line.flags |= 0x600; // As often as the player likes.
        if (used && records_.dialect->format == MapFormat::Udmf)
            line.extras = line.extras.with("playeruse", "true").with("repeatspecial", "true");
        return *this;
    }
    Passageway& thing(int x, std::uint16_t type, std::uint16_t tag = 0) {
        records_.things.add({.at = Point::units(x, 64), .type = type, .flags = flagsOfThings(), .tag = tag});
        return *this;
    }
    Sector& sector(std::uint32_t id) { return records_.sectors.modify({id}); }
    Records& records() { return records_; }
    SectorLevel level() const { return SectorLevel(records_); }

    std::string problems() const {
        std::vector<std::string_view> kinds;
        for (const check::Problem& problem : allProblems({level()}))
            kinds.push_back(problem.kind);
        return fmt::format("{}", fmt::join(kinds, " "));
    }

private:
    std::uint16_t flagsOfThings() const {
        return records_.dialect->hasHexenSpecials() ? kHexenThingFlags : doom::kAllSkills;
    }

    Records records_;
};

} // namespace

TEST_CASE("with arguments, exits, tags and keys are checked as with tags") {
    const MapFormat format = GENERATE(MapFormat::Hexen, MapFormat::Udmf);
    const auto withDoor = [&](std::uint16_t special, const profile::Arguments& arguments) {
        return Passageway(format).line(256, special, arguments).line(528, 243);
    };
    CHECK(withDoor(12, {0, 16, 150}).problems().empty());
    CHECK(Passageway(format).line(256, 12, {0, 16, 150}).problems() == "no-exit pit"); // It shuts behind the player.
    CHECK(withDoor(11, {7, 16}).problems() == "no-target unreachable-exit");
    Passageway tagged = withDoor(11, {7, 16});
    tagged.sector(1).tag = 7;
    CHECK(tagged.problems().empty());

    const profile::Arguments blueDoor{0, 16, 150, 130};
    CHECK(withDoor(13, blueDoor).problems() == "missing-key");
    CHECK(withDoor(13, blueDoor).thing(100, 40).problems().empty());
    CHECK(withDoor(13, blueDoor).thing(400, 5).problems() == "locked-in-key");

    CHECK(withDoor(70, {3}).problems() == "no-target unreachable-exit");
    CHECK(withDoor(70, {3}).thing(400, 14, 3).problems().empty());
    CHECK(withDoor(80, {1}).problems().empty());
}

TEST_CASE("in UDMF, a door needs a trigger, may have a lock number, and may go by a further tag") {
    CHECK_THAT(Passageway(MapFormat::Udmf).line(256, 12, {0, 16}, false).line(528, 243).problems(),
               mentions("no-trigger"));
    Passageway more = Passageway(MapFormat::Udmf).line(256, 11, {7, 16}).line(528, 243);
    more.sector(1).extras = Extras().with("moreids", "\"3 7\"");
    CHECK(more.problems().empty());
    Linedef& door = more.records().lines.modify(more.level().linesIn(Box::around(Point::units(256, 128)))[0]);
    door.extras = door.extras.with("locknumber", "1");
    CHECK(more.problems() == "missing-key");
}

TEST_CASE("Boom's specials are known to the checks, and unknown to the original game") {
    const auto in = [](const char* port) { return Passageway(MapFormat::Doom, "doom2", port); };
    CHECK(in("boom").line(256, 1).line(272, 242).problems() == "no-exit pit");
    CHECK(in("boom").line(256, 1).line(528, 197).problems().empty());
    CHECK(in("vanilla").line(256, 1).line(528, 197).problems() == "unknown-special");
    constexpr std::uint16_t kPushedDoorForAllThreeColours = 0x3800 | 0x200 | 0x1C0 | 7;
    Passageway locked = in("boom").line(256, kPushedDoorForAllThreeColours).line(528, 11).thing(32, 5).thing(96, 39);
    CHECK(locked.problems() == "missing-key");
    CHECK(locked.thing(160, 13).problems().empty());
    locked.sector(0).special = 0x2000;
    CHECK(locked.problems() == "unknown-sector-type");
}

TEST_CASE("Heretic has keys and sizes of its own") {
    const auto in = [](const char* game) {
        return Passageway(MapFormat::Doom, game, "vanilla").line(256, 27).line(528, 11).thing(100, 80).thing(30, 68);
    };
    CHECK(in("heretic").problems().empty());
    CHECK(in("doom2").problems() == "thing-stuck missing-key");
}

TEST_CASE("a slope's foot needs no texture, and is no step") {
    Passageway ramp = Passageway(MapFormat::Hexen).line(528, 243);
    ramp.sector(1) = ramp.sector(2);
    ramp.sector(1).floor = ramp.sector(2).floor = 64;
    const SectorLevel textured = ramp.level();
    for (const auto& entry : textured.sides())
        ramp.records().sides.modify(entry.first).lower = {};
    CHECK(ramp.problems() == "missing-texture unreachable-exit");
    CHECK(ramp.line(256, 181, {1}, false).problems().empty());
}
