#include "formats/flash/level_baker.h"

#include "formats/flash/board_bosses.h"
#include "formats/flash/board_lacks.h"
#include "formats/flash/geometry_baker.h"
#include "formats/flash/play_baker.h"
#include "formats/flash/showing.h"
#include "pack/arcade_record.h"
#include "pack/play_records.h"

namespace sw::formats {
namespace {

static_assert(pack::kMinMazeSize == Maze::kMinSize && pack::kMaxMazeSize == Maze::kMaxSize);

Sections bakeMaze(const Maze& maze) {
    Sections out(pack::LevelKind::Maze);
    out.add(pack::MazeSize{static_cast<std::uint16_t>(maze.width()), static_cast<std::uint16_t>(maze.height())});
    for (int row = 0; row < maze.height(); ++row)
        for (int column = 0; column < maze.width(); ++column)
            out.add(pack::MazeCell{static_cast<std::uint8_t>(maze.at(column, row))});
    const MazeRules& rules = maze.rules();
    if (rules == MazeRules())
        return out;
    out.add(pack::Rules{rules.lives, rules.playerSpeed, static_cast<std::uint8_t>(rules.lockstep)});
    for (const GhostRules ghost : std::span(rules.ghosts).first(rules.ghostCount))
        out.add(pack::Ghost{static_cast<std::uint8_t>(ghost.behaviour), ghost.speed});
    if (hasArcadeSettings(rules))
        out.add(pack::ArcadeRecord::of(rules));
    return out;
}

void addBosses(const PlayedLevel& played, Sections& out) {
    for (const world::Vector place : bossPlacesOf(played))
        out.share(pack::Boss{static_cast<std::int16_t>(world::wholeUnits(place.x)),
                             static_cast<std::int16_t>(world::wholeUnits(place.y))});
}

Result<BakedLevel> bakeSectors(const OutputLevel& output, Warnings& losses, SeekBars seekBars) {
    const PlayedLevel played(bsp::LiveScene(withWholeUnits(*output.level.sectorLevel(), losses), output.assets),
                             output.level.name);
    BakedLevel baked{Sections(pack::LevelKind::Sectors)};
    Sections& out = baked.sections;
    ArtBaker art(played.level(), output, baked);
    return checkCount("specials", played.map.facts().capacity.triggers, pack::kNone)
        .and_then([&] { return addGeometry(played, addSectorTypes(played, out), art, out); })
        .and_then([&] {
            addThings(played, art, baked);
            return art.finish(losses);
        })
        .map([&] {
            addSpecials(played, out);
            addLists(played, out);
            addBosses(played, out);
            measureShowing(baked);
            baked.lacks = lacksOnBoard(played, seekBars);
            addLossesOnBoard(played, baked.lacks, losses);
            return std::move(baked);
        });
}

} // namespace

Result<BakedLevel> bake(const OutputLevel& output, Warnings& losses, SeekBars seekBars) {
    if (const Maze* maze = output.level.maze())
        return BakedLevel{bakeMaze(*maze)};
    const SectorLevel& level = *output.level.sectorLevel();
    // With so few lines, their vertices, styles and walls are within 16 bits too.
    return checkCount("lines", level.lines().size(), pack::kIndexBits)
        .and_then([&] { return checkCount("sectors", level.sectors().size(), pack::kNone - 1); })
        .and_then([&] { return checkCount("things", level.things().size(), pack::kNone); })
        .and_then([&] { return bakeSectors(output, losses, seekBars); });
}

} // namespace sw::formats
