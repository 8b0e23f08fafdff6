#include "dsda.h"

#include "playtest/demo.h"
#include "support/process.h"

#include <cstring>

namespace sw::test {
namespace {

constexpr auto kPlayerFields =
    std::to_array<std::string_view>({"the tic", "x", "y", "z", "the angle", "health", "armour", "bullets", "secrets"});
constexpr auto kSectorFields =
    std::to_array<std::string_view>({"floor", "ceiling", "light", "floor flat", "ceiling flat"});
enum SectorField : std::uint8_t { kFloor, kCeiling, kLight, kFloorFlat, kCeilingFlat };
enum PlayerField : std::uint8_t { kTic, kX, kY, kHealth = 5 };

using Row = std::vector<int>;

int phaseOf(const std::string& map) {
    return map.starts_with("MAP") ? 2 : 1;
}

std::size_t placeOf(std::size_t sector, SectorField field) {
    return kPlayerFields.size() + sector * kSectorFields.size() + field;
}

/// Until the level ends, or starts again after a death.
std::vector<Row> engineRows(const SectorLevel& level, const std::string& map, const std::string& demo) {
    const ScratchFolder folder;
    const Run run = runIn(folder, "/usr/bin/env",
                          {std::string("LD_PRELOAD=") + SECTORWRIGHT_TIC_TRACER, "/usr/games/dsda-doom", "-iwad",
                           freedoomPath(phaseOf(map)), "-file", folder.save("map.wad", {{Level{level, map}}}),
                           "-nodraw", "-nosound", "-nomusic", "-no_message_box", "-export_ghost", "ghost", "-timedemo",
                           folder.write("run.lmp", demo)});
    if (run.status != 0)
        throw std::runtime_error("dsda-doom failed: " + run.err);
    const std::string bytes = contentOf(folder / "trace.bin");
    std::vector<Row> rows;
    Row row(placeOf(level.sectors().size(), kFloor));
    const std::size_t size = row.size() * sizeof(int);
    for (std::size_t place = 0; place + size <= bytes.size(); place += size) {
        std::memcpy(row.data(), bytes.data() + place, size);
        if (row[kTic] != std::ssize(rows) + 1)
            break;
        rows.push_back(row);
    }
    return rows;
}

/// The engine numbers flats in its own way, so they are taken from its first row.
Row ownRow(const playtest::Game& game, const Row& first) {
    const world::State state = game.state();
    const world::Body& body = *state.playerBody();
    Row row{game.tic(),
            body.place.x,
            body.place.y,
            body.z,
            static_cast<int>(body.angle),
            state.player.health,
            state.player.armour,
            state.player.ammunition[0],
            state.player.secrets};
    const Table<Sector>& sectors = game.scene().level().sectors();
    for (const auto& entry : sectors) {
        const world::ChangedSector sector = state.sector(entry.first.value);
        row.insert(row.end(), {sector.heights.floor, sector.heights.ceiling, sector.light,
                               first[placeOf(sectors.numberOf({sector.floorFlatOf}), kFloorFlat)],
                               first[placeOf(sectors.numberOf({sector.ceilingFlatOf}), kCeilingFlat)]});
    }
    return row;
}

std::string nameOfField(std::size_t place) {
    if (place < kPlayerFields.size())
        return std::string(kPlayerFields[place]);
    place -= kPlayerFields.size();
    return fmt::format("the {} of sector {}", kSectorFields[place % kSectorFields.size()],
                       place / kSectorFields.size());
}

void noteEvents(const Row& before, const Row& after, Comparison& comparison) {
    constexpr std::int64_t kLongestMove = 48 * world::kOne;
    for (const PlayerField axis : {kX, kY})
        comparison.teleported |= std::abs(std::int64_t{after[axis]} - before[axis]) > kLongestMove;
    comparison.hurt |= after[kHealth] < before[kHealth];
    for (std::size_t place = kPlayerFields.size(); place < after.size(); ++place) {
        const bool isHeight = (place - kPlayerFields.size()) % kSectorFields.size() <= kCeiling;
        (isHeight ? comparison.movedSector : comparison.changedLooks) |= after[place] != before[place];
    }
}

} // namespace

bsp::LiveScene playedScene(const SectorLevel& level, const std::string& map) {
    static const std::array assets{freedoomFile(1).assets(), freedoomFile(2).assets()};
    return bsp::LiveScene(level, assets.at(phaseOf(map) - 1));
}

Comparison compareWithDsda(const SectorLevel& level, const Commands& commands, const std::string& map, int skill) {
    playtest::Game game =
        must(playtest::Game::start(playedScene(level, map), {.map = map, .skill = skill, .seed = 1993}));
    const std::vector<Row> rows = engineRows(level, map, must(playtest::saveDemo(playtest::Run(game, commands))).bytes);
    Comparison comparison;
    for (const Row& theirs : rows) {
        game.advance(commands.at(theirs[kTic] - 1));
        const Row ours = ownRow(game, rows.front());
        const auto [our, their] = std::ranges::mismatch(ours, theirs);
        if (our != ours.end()) {
            comparison.difference = fmt::format("tic {}: {} is {}, and {} in dsda-doom", theirs[kTic],
                                                nameOfField(our - ours.begin()), *our, *their);
            return comparison;
        }
        noteEvents(rows[std::max(theirs[kTic] - 2, 0)], theirs, comparison);
    }
    // The engine's last row may be that of the tic before the end.
    const bool endedEarly = rows.size() + 1 < commands.size();
    if (endedEarly)
        game.advance(commands[rows.size()]);
    comparison.exited = game.state().summary.exit != world::Exit::None;
    if (endedEarly && game.status().ending == playtest::Ending::None)
        comparison.difference = fmt::format("the level ends after {} tics in dsda-doom only", rows.size());
    return comparison;
}

} // namespace sw::test
