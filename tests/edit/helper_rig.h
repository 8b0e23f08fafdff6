// Rooms for the helpers to work in, in each game and format, and a player to try what they build.
#pragma once

#include "check/check.h"
#include "edit/helpers/exits.h"
#include "editing.h"
#include "formats/assets/resource_stack.h"
#include "level/target.h"
#include "playtest/moment.h"
#include "support/all_problems.h"
#include "support/freedoom.h"

namespace sw::test {

inline Box boxAt(int left, int bottom, int right, int top) {
    return {Point::units(left, bottom), Point::units(right, top)};
}

inline Material named(std::string_view texture) {
    return Material::textureNamed(texture);
}

struct Flavour {
    std::string game;
    std::string port;
    MapFormat format = MapFormat::Doom;
};

inline const std::vector<Flavour> kFlavours{{"doom", "vanilla"},
                                            {"doom2", "vanilla"},
                                            {"doom2", "boom"},
                                            {"heretic", "vanilla"},
                                            {"hexen", "vanilla", MapFormat::Hexen},
                                            {"doom2", "dsda", MapFormat::Hexen},
                                            {"doom2", "zdoom", MapFormat::Udmf}};

/// Two rooms of 256 by 256 with a gap from x = 256 to 320. The start is at (128, 128) and faces east, and the east
/// room's far wall is the exit.
inline SectorLevel roomsWithGap(const Flavour& flavour = {"doom2", "vanilla"}) {
    Records empty;
    Dialect dialect;
    dialect.format = flavour.format;
    dialect.udmfNamespace = flavour.format == MapFormat::Udmf ? flavour.port : "";
    empty.dialect = std::make_shared<const Dialect>(dialect);
    SectorLevel level = must(withTold(SectorLevel(empty), profile::Library::builtIn(), flavour.game, flavour.port));
    level = withRoom(withRoom(level, 0, 0, 256, 256), 320, 0, 576, 256);
    level = sound(edit::placeThing(level, {.at = Point::units(128, 128)}));
    return sound(edit::makeExits(level, std::array{lineBetween(level, 576, 0, 576, 256)}));
}

/// The same with Doom's textures.
inline SectorLevel texturedRoomsWithGap() {
    SectorLevel level = roomsWithGap();
    for (const int x : {128, 400})
        level = withSector(level, x, 128,
                           {.floorMaterial = named("FLOOR4_8"),
                            .ceilingMaterial = named("CEIL3_5"),
                            .wallMaterial = named("STARTAN3")});
    return level;
}

/// What the player who looks along the line from its first corner has on the right.
inline const Sidedef& sideBetween(const SectorLevel& level, int x1, int y1, int x2, int y2) {
    const LineId line = lineBetween(level, x1, y1, x2, y2);
    return *level.sidedef({line, level.segment(line).from != Point::units(x1, y1)});
}

inline const std::vector<std::string> kNoProblemsAtAll;

/// A level with Doom II's textures is held against Freedoom's.
inline std::vector<std::string> problemsIn(const SectorLevel& level) {
    static const auto assets = must(formats::resourcesFor(nullptr, "doom2", {freedoomPath(2)}));
    const check::Pictures pictures{level.profile().choice.game == "doom2" ? assets->resources() : nullptr, true};
    std::vector<std::string> messages;
    for (const check::Problem& problem : allProblems(Level{.content = level}, pictures))
        messages.push_back(problem.message);
    return messages;
}

class Tester {
public:
    explicit Tester(const SectorLevel& level) : game(must(playtest::Game::start(bsp::LiveScene(level), {}))) {}

    void wait(int tics) { hold(tics, {}); }
    /// Backwards for a negative number.
    void walk(int tics) {
        hold(std::abs(tics), {.forward = static_cast<std::int8_t>(sign(tics) * world::kWalkForward)});
        wait(20);
    }
    void turnRound() { hold(2, {.turn = 0x4000}); }
    void use() {
        hold(1, {.use = true});
        wait(1);
    }
    playtest::PlayerLook player() const { return playtest::Moment(game).player().value_or(playtest::PlayerLook()); }
    playtest::SectorLook sector(SectorId id) const { return playtest::Moment(game).sector(id); }

    playtest::Game game;

private:
    void hold(int tics, const world::Command& command) {
        for (int tic = 0; tic < tics; ++tic)
            game.advance(command);
    }
};

} // namespace sw::test
