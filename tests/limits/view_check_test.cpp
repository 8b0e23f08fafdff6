#include "check/check.h"
#include "counted_map.h"
#include "support/catch.h"

using namespace sw;
using namespace sw::test;
using Catch::Contains;

namespace {

check::Problems visplaneProblemsOf(const SectorLevel& level, check::Scope scope = check::Scope::All) {
    check::Problems problems = check::findProblems({level}, {}, scope, {}, formats::nodeSourceOf({}));
    std::erase_if(problems, [](const check::Problem& problem) { return problem.kind != "visplane-overflow"; });
    return problems;
}

} // namespace

TEST_CASE("a view with too many visplanes is an error for a told vanilla, at which Chocolate Doom stops") {
    const SectorLevel hall = busyHall(10);
    const check::Problems problems = visplaneProblemsOf(forPort(hall, "vanilla"), check::Scope::Quick);
    REQUIRE(check::hasErrors(problems));
    const std::string& message = problems.front().message;
    const int degrees = std::stoi(message.substr(message.find("facing ") + 7));
    CHECK_THAT(CountedMap(hall).chocolateDoomsError(problems.front().area.centre(), (degrees + 22) / 45 * 45),
               Contains("visplanes"));
}

TEST_CASE("too many visplanes are a warning for a guessed vanilla, and nothing for a port without the limit") {
    const SectorLevel hall = withGuess(busyHall(10), formats::installedProfiles(), {});
    const check::Problems problems = visplaneProblemsOf(hall);
    REQUIRE(!problems.empty());
    CHECK(!check::hasErrors(problems));
    CHECK_THAT(problems.front().message, Contains("(guessed)"));
    CHECK(visplaneProblemsOf(forPort(hall, "limit-removing")).empty());
    CHECK(visplaneProblemsOf(forPort(busyHall(6), "vanilla")).empty());
}

TEST_CASE("an overflow behind a gap that is too narrow for the player is no error") {
    const SectorLevel level =
        busyHallSketch(10)
            .sector({points({{-64, 0}, {-64, 20}, {-64, 44}, {-64, 64}, {0, 64}, {0, 0}})})
            .sector({rectangle(-128, 20, -64, 44)})
            .sector({points({{-256, 0}, {-256, 64}, {-128, 64}, {-128, 44}, {-128, 20}, {-128, 0}})})
            .thing(-200, 32, 180)
            .level();
    const check::Problems problems = visplaneProblemsOf(forPort(level, "vanilla"));
    REQUIRE(!problems.empty());
    CHECK(!check::hasErrors(problems));
    CHECK_THAT(problems.front().message, Contains("if a player can get there"));
}

TEST_CASE("an overflow that needs a door to be open is a warning that says so") {
    // One door, 16 units thick, parts the hall into two halves that each stay under the limit.
    Sketch sketch;
    std::vector<Point> door;
    for (int row = 0; row < 10; ++row) {
        for (int column = 0; column < 10; ++column) {
            const int left = 64 * column + (column < 5 ? 0 : 16);
            sketch.sector({rectangle(left, 64 * row, left + 64, 64 * row + 64)}, 0, 128, 100 + row * 10 + column);
        }
    }
    for (int y = 0; y <= 640; y += 64)
        door.push_back(Point::units(320, y));
    for (int y = 640; y >= 0; y -= 64)
        door.push_back(Point::units(336, y));
    const SectorLevel shut = sketch.sector({door}, 0, 0).thing(32, 32).level();
    REQUIRE(visplaneProblemsOf(forPort(shut, "vanilla")).empty());

    Records records = shut.records();
    const LineId face = shut.edgesOf(shut.sectorAt(Point::units(328, 32))).front().line;
    records.lines.modify(face).special = 1;
    const check::Problems problems = visplaneProblemsOf(forPort(SectorLevel(records), "vanilla"));
    REQUIRE(!problems.empty());
    CHECK(!check::hasErrors(problems));
    CHECK_THAT(problems.front().message, Contains("with the doors open"));
}

TEST_CASE("an overflow that the exporter's search removes is no error") {
    const SectorLevel level = must(withTold(freedoomMap("E2M9"), formats::installedProfiles(), "doom", "vanilla"));
    const limits::Stage draft = withDraftNodes(level).stage({});
    REQUIRE(limits::Counter(draft).count(limits::Sighting{Point::units(320, 4000)}.view()).visplanes > 128);
    CHECK(!check::hasErrors(visplaneProblemsOf(level, check::Scope::Quick)));
}
