// What the solver adds to the problems of a level, and how it is put.
#include "check/play.h"
#include "support/all_problems.h"
#include "support/catch.h"
#include "support/route_levels.h"

using namespace sw;
using namespace sw::test;

namespace {

constexpr std::uint16_t kEasyAndMedium = 0x03;
constexpr std::uint16_t kHardOnly = 0x04;
constexpr std::uint16_t kTallColumn = 48;

std::string toldOf(const SectorLevel& level) {
    std::string text;
    for (const check::Problem& problem : allProblems({level}))
        text += fmt::format("[{}] {}\n", problem.kind, problem.message);
    return text;
}

std::ptrdiff_t linesOf(const std::string& text) {
    return std::ranges::count(text, '\n');
}

check::PlayReport reportOf(const SectorLevel& level, const std::string& map = "MAP01", int skill = 3) {
    return check::checkPlay(level, nullptr, {.map = map, .skill = skill});
}

} // namespace

TEST_CASE("a line that shuts the way to the exit for good is a soft lock, with the steps that lead there") {
    const check::PlayReport report = reportOf(softLockedCorridor());
    CHECK(report.isFinished());
    REQUIRE(report.problems.size() == 1);
    const check::Problem& lock = report.problems[0];
    CHECK(lock.kind == "soft-lock");
    CHECK_THAT(lock.message, mentions("at (128, 64) [W1 Door closes") && mentions("which moves sector 2"));
    REQUIRE(lock.steps.size() == 1);
    CHECK_THAT(lock.steps[0], mentions("cross line"));
}

TEST_CASE("a key that is missing or locked in is told once, and not also as an exit or a room out of reach") {
    const std::string lockedIn = toldOf(keyedCorridor(400));
    CHECK_THAT(lockedIn, mentions("[locked-in-key]") && mentions("its own door"));
    CHECK(linesOf(lockedIn) == 1);
    CHECK_THAT(reportOf(keyedCorridor(400)).cause(),
               mentions("needs the blue key, thing 1 at (400, 64), which lies beyond it"));

    const std::string missing = toldOf(keyedCorridor(40, 0));
    CHECK_THAT(missing, mentions("[missing-key]"));
    CHECK(linesOf(missing) == 1);
}

TEST_CASE("a key on too high a ledge is followed from the exit to the step that is to blame") {
    Records records = keyedCorridor().records();
    records.sectors.modify({0}).floor = 40;
    const std::string told = toldOf(SectorLevel(records));
    CHECK_THAT(told, mentions("[unreachable-exit]") &&
                         mentions("needs the blue key, thing 1 at (40, 64), which cannot be reached: a step of 40"));
    CHECK(linesOf(told) == 1);
}

TEST_CASE("a level that only some skills can finish says which cannot") {
    const SectorLevel keyless = keyedCorridor(40, kEasyAndMedium);
    CHECK_THAT(reportOf(keyless).verdict(),
               mentions("can be finished on skill 3") && mentions("not on skills 4 and 5"));
    CHECK(reportOf(keyless, "MAP01", 4).verdict() == "cannot be finished on skills 4 and 5");
    CHECK(linesOf(toldOf(keyless)) == 1);

    Records records = plainCorridor().records();
    for (const int y : {24, 64, 104})
        records.things.add({.at = Point::units(400, y), .type = kTallColumn, .flags = kHardOnly});
    const std::string told = toldOf(SectorLevel(records));
    CHECK_THAT(told, mentions("[unreachable-exit] on skills 4 and 5, the exit") && mentions("a solid thing"));
    CHECK(linesOf(told) == 1);
}

TEST_CASE("an exit that needs a boss's death names the boss, and is no problem") {
    constexpr std::uint16_t kMancubus = 67;
    constexpr std::uint16_t kMancubusTag = 666;
    Records records = plainCorridor(64).records();
    records.sectors.modify(kDoorSector).tag = kMancubusTag;
    records.things.add({.at = Point::units(64, 64), .type = kMancubus});
    const check::PlayReport report = reportOf(SectorLevel(records), "MAP07");
    CHECK_THAT(report.verdictWithCause(), mentions("no finish was proved") && mentions("the death of the mancubus"));
    CHECK(report.problems.empty());
    // Elsewhere that death does nothing, unless a mod says so.
    CHECK_THAT(reportOf(SectorLevel(records), "MAP01").verdictWithCause(), mentions("found no route"));
}
