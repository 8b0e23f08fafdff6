#include "dsda.h"
#include "level/target.h"
#include "playtest/level_map.h"
#include "solve/solver.h"
#include "solve/territory.h"
#include "support/catch.h"
#include "support/definitions.h"
#include "support/freedoom.h"
#include "support/sample_packs.h"
#include "support/sketch.h"

namespace sw::test {
namespace {

using solve::Doubt;
using solve::Step;
using solve::Verdict;

constexpr int kWalkExit = 52;

/// Sectors in a row to the east, 128 wide. The player starts in the first, and the line before the last ends the level.
class Hallway {
public:
    struct Part {
        int length = 256;
        int floor = 0;
        int ceiling = 256;
        int tag = 0;
        int type = 0;
    };

    Hallway(std::initializer_list<Part> parts) {
        Sketch sketch;
        int x = 0;
        for (const Part& part : parts) {
            starts_.push_back(x);
            sketch.sector({rectangle(x, 0, x + part.length, 128)}, part.floor, part.ceiling);
            x += part.length;
        }
        records_ = sketch.thing(64, 64).records();
        for (std::uint32_t index = 0; const Part& part : parts) {
            Sector& sector = records_.sectors.modify({index++});
            sector.tag = static_cast<std::uint16_t>(part.tag);
            sector.special = static_cast<std::uint16_t>(part.type);
        }
        special(starts_.size() - 1, kWalkExit);
    }

    /// On the line at which a part begins, which faces west. The first part's is a wall, and faces east.
    Hallway& special(std::size_t part, int number, int tag = 0) {
        const SectorLevel whole(records_);
        for (const auto& [id, line] : whole.lines()) {
            const Segment along = whole.segment(id);
            if (along.from.x == starts_[part] * kUnit && along.to.x == along.from.x) {
                records_.lines.modify(id).special = static_cast<std::uint16_t>(number);
                records_.lines.modify(id).tag = static_cast<std::uint16_t>(tag);
            }
        }
        return *this;
    }

    Hallway& thing(int x, int type) {
        records_.things.add({Point::units(x, 64), 0, static_cast<std::uint16_t>(type)});
        return *this;
    }

    SectorLevel level(const std::string& game = "doom2", const std::string& port = "vanilla") const {
        return must(withTold(SectorLevel(records_), profile::Library::builtIn(), game, port));
    }

private:
    Records records_;
    std::vector<int> starts_;
};

solve::Solution solved(const SectorLevel& level, const std::string& map = "MAP01") {
    return must(solve::solve(playedScene(level, map), {.map = map}));
}

/// dsda-doom must play it the same in every tic, and end the level.
solve::Route provedRoute(const SectorLevel& level, const std::string& map = "MAP01") {
    const solve::Solution solution = solved(level, map);
    REQUIRE(solution.verdict == Verdict::Finished);
    Commands commands = solution.route.commands;
    hold(commands, 10);
    const Comparison played = compareWithDsda(level, commands, map);
    CHECK(played.difference == kNoDifference);
    CHECK(played.exited);
    CHECK(solution.route.steps.back().kind == Step::Kind::Exit);
    return solution.route;
}

int countOf(const solve::Route& route, Step::Kind kind) {
    return static_cast<int>(std::ranges::count(route.steps, kind, &Step::kind));
}

} // namespace

TEST_CASE("dsda-doom finishes each sample by the solver's route") {
    const std::string name = GENERATE("five-rooms", "showcase", "outpost");
    CAPTURE(name);
    const SectorLevel level = sampleLevel(name).asSectors();
    provedRoute(level);
    CHECK(solved(level).softLocks.empty());
}

TEST_CASE("dsda-doom finishes maps of Freedoom by the solver's route") {
    const std::string name = GENERATE("E1M1", "E1M3", "MAP02", "MAP21");
    CAPTURE(name);
    const solve::Route route = provedRoute(freedoomMap(name), name);
    CHECK(!route.keys.empty());
    CHECK(countOf(route, Step::Kind::PickUp) >= std::ssize(route.keys));
}

TEST_CASE("the same level gives the same route") {
    const SectorLevel level = freedoomMap("E1M2");
    CHECK(solved(level, "E1M2").route.commands == solved(level, "E1M2").route.commands);
}

TEST_CASE("a step of 24 is climbed, and one of 25 blocks the way") {
    provedRoute(Hallway{{}, {.floor = 24}, {.floor = 24}}.level());
    const solve::Solution solution = solved(Hallway{{}, {.floor = 25}, {.floor = 25}}.level());
    REQUIRE(solution.verdict == Verdict::Blocked);
    CHECK(solution.block.obstacles.front().amount == 25);
    CHECK(solution.block.obstacles.front().sector == SectorId{1});
}

TEST_CASE("a trench is leapt, until it is too wide for any run") {
    const auto withTrench = [](int width) { return Hallway{{}, {.length = width, .floor = -128}, {}, {}}.level(); };
    CHECK(countOf(provedRoute(withTrench(128)), Step::Kind::Leap) == 1);
    CHECK(solved(withTrench(128)).softLocks.size() == 1);
    CHECK(solved(withTrench(256)).verdict == Verdict::Blocked);
}

TEST_CASE("a timed door is run for, and one that is too far away leaves the verdict unknown") {
    const auto withDoorAt = [](int away) {
        return Hallway{{.length = away}, {.length = 16, .ceiling = 0, .tag = 1}, {}, {}}.special(0, 63, 1).level();
    };
    provedRoute(withDoorAt(4800));
    const solve::Solution solution = solved(withDoorAt(12000));
    CHECK(solution.verdict == Verdict::Unknown);
    CHECK(solution.trouble.has_value());
}

TEST_CASE("a gun line is shot with the pistol, also by a player who has picked up a shotgun") {
    Hallway hallway{{}, {}, {.length = 16, .ceiling = 0, .tag = 1}, {}, {}};
    const SectorLevel level = hallway.thing(100, 2001).thing(64, 2001).special(2, 46, 1).level();
    CHECK(countOf(provedRoute(level), Step::Kind::Shoot) == 1);
}

TEST_CASE("a floor that rises by 24 at a press is raised as often as it takes") {
    Hallway hallway{{}, {.length = 512, .floor = -96, .tag = 1}, {}, {}};
    CHECK(countOf(provedRoute(hallway.special(0, 66, 1).level()), Step::Kind::Use) == 3);
}

TEST_CASE("a suit is fetched for a floor that would kill") {
    Hallway hallway{{.length = 512}, {.length = 4096, .type = 16}, {}, {}};
    CHECK(solved(hallway.level()).verdict == Verdict::Unknown);
    CHECK(countOf(provedRoute(hallway.thing(20, 2025).level()), Step::Kind::PickUp) == 1);
}

TEST_CASE("a route names the secrets that it passes") {
    const solve::Route route = provedRoute(Hallway{{}, {.type = 9}, {}, {.type = 9}}.level());
    CHECK(route.secrets == std::vector{SectorId{1}});
    CHECK(route.allSecrets == 2);
}

TEST_CASE("a floor that ends the level is stood on") {
    provedRoute(Hallway{{}, {.type = 11}, {}}.special(2, 0).level());
}

TEST_CASE("an exit that needs a boss's death is not called finished, nor blocked") {
    const std::string name = GENERATE("E1M8", "MAP07");
    const solve::Solution solution = solved(freedoomMap(name), name);
    CHECK(solution.verdict == Verdict::Unknown);
    CHECK(solution.doubt == Doubt::BossDeath);
    CHECK(countOf(solution.route, Step::Kind::BossDeath) == 1);
}

TEST_CASE("a door that only a monster can open is not called a block") {
    Hallway hallway{{}, {.length = 16, .ceiling = 0, .tag = 1}, {}, {}, {}};
    CHECK(solved(hallway.special(3, 4, 1).level()).verdict == Verdict::Blocked);
    CHECK(solved(hallway.thing(400, 3001).level()).doubt == Doubt::Monster);
}

TEST_CASE("a sector that a mod's boss may move is not called a block") {
    const SectorLevel level = Hallway{{}, {.floor = 128, .tag = 667}, {}, {}}.level();
    CHECK(solved(level).verdict == Verdict::Unknown);
}

TEST_CASE("a level whose MAPINFO gives a monster's death an action is not called blocked") {
    const SectorLevel level = Hallway{{}, {.floor = 128, .tag = 5}, {}, {}}.level();
    const auto solvedWith = [&](const std::string& action) {
        const formats::Bytes wad = wadOfTexts({{"UMAPINFO", "map MAP01 { bossaction = " + action + " }"}});
        const bsp::LiveScene scene(level, must(formats::LevelFile::parseWad("mod.wad", wad)).assets());
        return must(solve::solve(scene, {.map = "MAP01"}));
    };
    CHECK(solvedWith("Fatso, 23, 5").doubt == Doubt::Unplayed);
    CHECK(solvedWith("clear").verdict == Verdict::Blocked);
}

TEST_CASE("a level with Heretic's wings is not called blocked") {
    Hallway hallway{{}, {.floor = 128}, {}, {}};
    CHECK(solved(hallway.level("heretic")).verdict == Verdict::Blocked);
    CHECK(solved(hallway.thing(200, 83).level("heretic")).doubt == Doubt::Unplayed);
}

TEST_CASE("a key that a conveyor may bring is not called out of reach") {
    Hallway hallway{{}, {.length = 16, .ceiling = 0}, {.tag = 1}, {}};
    hallway.special(1, 26).thing(480, 5);
    CHECK(solved(hallway.level("doom2", "boom")).verdict == Verdict::Blocked);
    CHECK(solved(hallway.special(0, 252, 1).level("doom2", "boom")).verdict == Verdict::Unknown);
}

TEST_CASE("a player who squeezes between two corners is not shut out") {
    // The way to a secret of MAP29 leads between a lift and a wall, 32 apart each way.
    const SectorLevel level = freedoomMap("MAP29");
    const playtest::LevelMap map(playedScene(level, "MAP29"), "MAP29");
    const std::unique_ptr<solve::Territory> territory = solve::Territory::of(map, 3, solve::leewayOf(level));
    constexpr solve::Index kSecret = 31;
    const auto isSecret = [&](solve::RegionId region) { return territory->ways().terrain()[region].sector == kSecret; };
    CHECK(std::ranges::any_of(territory->reach().regions(), isSecret));
}

TEST_CASE("a search that is stopped claims nothing") {
    std::stop_source stop;
    stop.request_stop();
    const SectorLevel level = freedoomMap("MAP02");
    const solve::Solution solution = must(solve::solve(playedScene(level), {.map = "MAP02"}, stop.get_token()));
    CHECK(solution.verdict == Verdict::Unknown);
    CHECK(solution.doubt == Doubt::OutOfEffort);
}

} // namespace sw::test
