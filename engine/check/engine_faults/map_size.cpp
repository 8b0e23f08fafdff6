// Maps that outgrow the original engine's numbers or its savegames.
#include "bsp/builder.h"
#include "check/engine_faults/faults.h"
#include "level/actions.h"
#include "level/thing_filter.h"
#include "playtest/blockmap_words.h"
#include "playtest/places.h"

namespace sw::check {
namespace {

constexpr int kBlockUnits = 128;
constexpr std::string_view kSizeAdvice = "; make it smaller, or choose a limit-removing port";

/// Whether it has as many records as the WAD that it came from, whose nodes and blockmap an export may then keep.
/// Another builder's may fit where ours do not.
bool mayKeepBuiltLumps(const SectorLevel& level) {
    const RecordCounts& read = level.records().numbered;
    return read.lines == level.lines().size() && read.sides == level.sides().size();
}

void reportSize(const Engine& engine, Harm harm, bool isCertain, std::string_view kind, const std::string& cause,
                Problems& problems) {
    if (harm != Harm::None)
        problems.push_back({engine.severityOf(isCertain ? harm : atMostGoingWrong(harm)), kind,
                            cause + engine.outcomeOf(harm) + std::string(kSizeAdvice)});
}

/// The engine subtracts the blockmap's corner from each place. Where that overflows, nothing collides or is set off.
void checkWidth(const Engine& engine, Problems& problems) {
    const SectorLevel& level = engine.level;
    const world::Grid grid = playtest::gridOf(level);
    const auto reachOf = [&](Point at) {
        return static_cast<std::size_t>(
            std::max({0, toWholeUnits(at.x) - grid.left, toWholeUnits(at.y) - grid.bottom}));
    };
    const Harm harm = engine.harmOf(Weakness::Width, reachOf(level.bounds().high));
    if (harm == Harm::None)
        return;
    const auto isBeyond = [&](Point at) { return engine.harmOf(Weakness::Width, reachOf(at)) != Harm::None; };
    const Thing* start = level.things().find(level.playerStart());
    bool spoilsPlay = start && isBeyond(start->at);
    std::vector<LineId> beyond;
    for (const auto& [id, line] : level.lines()) {
        const Box box = boxOf(level, id);
        if (isBeyond(box.high))
            beyond.push_back(id);
        spoilsPlay = spoilsPlay || (isBeyond(box.low) && actionOf(level, line).byPlayer.any());
    }
    problems.push_back(problemAbout(
        level, beyond, engine.severityOf(spoilsPlay ? harm : atMostGoingWrong(harm)), "too-wide",
        fmt::format("in {}, nothing blocks or is set off more than {} units east or north of the blockmap's corner "
                    "at ({}, {})",
                    engine.title(), engine.limitOf(Weakness::Width), grid.left, grid.bottom)));
}

void checkRecordCounts(const Engine& engine, Problems& problems) {
    const SectorLevel& level = engine.level;
    const auto report = [&](std::size_t count, std::string_view what, bool isCertain) {
        const Harm harm = engine.harmOf(Weakness::Records, count);
        reportSize(
            engine, harm, isCertain, "too-many-records",
            fmt::format("the map has {} {}, and the limit is {}", count, what, engine.limitOf(Weakness::Records)),
            problems);
        return harm != Harm::None;
    };
    // Each side of a line is at least one seg, even where lines share their sidedefs.
    std::size_t lineSides = 0;
    for (const auto& [id, line] : level.lines())
        lineSides += line.back ? 2 : 1;
    if (report(lineSides, "sides of lines", true) || report(level.vertices().size(), "vertices", true) ||
        report(level.sides().size(), "sidedefs", level.records().numbered.sides > 0))
        return;
    // Splits seldom add a fifth to the segs.
    if (engine.harmOf(Weakness::Records, lineSides + lineSides / 2) == Harm::None)
        return;
    // The tree that an export settles on may have somewhat fewer.
    const std::size_t segs = bsp::build(level, 1).segs.size();
    const bool isFarPast = engine.harmOf(Weakness::Records, segs - (segs - lineSides) / 4) != Harm::None;
    report(segs, "segs once its nodes are built", isFarPast && !mayKeepBuiltLumps(level));
}

/// More than the blockmap has, at a fraction of the cost.
std::size_t boundOfBlockmapWords(const SectorLevel& level, std::size_t blocks) {
    constexpr std::size_t kEndsOfList = 2;
    std::size_t entries = 0;
    for (const auto& entry : level.lines()) {
        const Box box = boxOf(level, entry.first);
        const auto blocksAlong = [](Coord length) {
            return static_cast<std::size_t>(length / kUnit / kBlockUnits) + 2;
        };
        entries += blocksAlong(box.high.x - box.low.x) + blocksAlong(box.high.y - box.low.y);
    }
    return playtest::kBlockmapHeaderWords + blocks + entries + kEndsOfList * (std::min(blocks, entries) + 1);
}

void checkBlockmap(const Engine& engine, Problems& problems) {
    const SectorLevel& level = engine.level;
    const world::Grid grid = playtest::gridOf(level);
    const auto blocks = static_cast<std::size_t>(grid.columns) * grid.rows;
    if (engine.harmOf(Weakness::Blockmap, boundOfBlockmapWords(level, blocks)) == Harm::None)
        return;
    std::size_t lastOffset = std::numeric_limits<std::uint32_t>::max();
    if (const std::optional<std::u16string> words = playtest::blockmapWords(level))
        lastOffset = std::ranges::max(std::u16string_view(*words).substr(playtest::kBlockmapHeaderWords, blocks));
    const bool fitsNoBuilder = engine.harmOf(Weakness::Blockmap, playtest::kBlockmapHeaderWords + blocks) != Harm::None;
    reportSize(engine, engine.harmOf(Weakness::Blockmap, lastOffset), fitsNoBuilder || !mayKeepBuiltLumps(level),
               "blockmap-too-large",
               fmt::format("built anew, the blockmap of {} by {} blocks takes more than {} KiB", grid.columns,
                           grid.rows, (engine.limitOf(Weakness::Blockmap) + 1) * 2 / 1024),
               problems);
}

/// Of Doom's own format, with one player, at the start of the level.
std::size_t savegameBytes(const SectorLevel& level, int skill) {
    constexpr std::size_t kHeaderAndPlayer = 336;
    constexpr std::size_t kSector = 14;
    constexpr std::size_t kLine = 6;
    constexpr std::size_t kSide = 10;
    constexpr std::size_t kThing = 156;
    constexpr std::size_t kLight = 36; // Its kinds take from 32 to 40.
    std::size_t bytes = kHeaderAndPlayer;
    for (const auto& [id, sector] : level.sectors()) {
        const bool blinks =
            sector.special != 0 && level.profile().sectorTraits(sector.special).lighting != rules::Lighting::Steady;
        bytes += kSector + (blinks ? kLight : 0);
    }
    for (const auto& [id, line] : level.lines())
        bytes += kLine + (line.back ? 2 : 1) * kSide;
    const ThingPresence presence(level);
    for (const auto& [id, thing] : level.things())
        if (presence.onSkill(thing, skill) && presence.inMode(thing, GameMode::SinglePlayer))
            bytes += kThing;
    return bytes;
}

} // namespace

void checkMapSize(const Engine& engine, Problems& problems) {
    if (engine.level.lines().empty())
        return;
    if (engine.weaknesses.has(Weakness::Width))
        checkWidth(engine, problems);
    if (engine.weaknesses.has(Weakness::Records))
        checkRecordCounts(engine, problems);
    if (engine.weaknesses.has(Weakness::Blockmap))
        checkBlockmap(engine, problems);
}

void checkSavegame(const Engine& engine, Problems& problems) {
    if (!engine.weaknesses.has(Weakness::Savegame))
        return;
    // The skills from 2 to 4 have all the flags that there are.
    for (const int skill : {4, 3, 2}) {
        const std::size_t bytes = savegameBytes(engine.level, skill);
        if (engine.harmOf(Weakness::Savegame, bytes) == Harm::None)
            continue;
        problems.push_back({Severity::Warning, "savegame-too-large",
                            fmt::format("on skill {}, saving a game takes about {} bytes, and the limit is {}{}", skill,
                                        bytes, engine.limitOf(Weakness::Savegame), engine.outcomeOf(Harm::Stops))});
        return;
    }
}

} // namespace sw::check
