#include "formats/flash/board_lacks.h"

#include "formats/flash/board_play.h"
#include "level/actions.h"

#include <map>
#include <set>

namespace sw::formats {
namespace {

using LackKind = BoardLack::Kind;
using rules::Effect;

std::optional<LackKind> lackOf(const rules::Action& action) {
    switch (action.played()) {
    case Effect::Script: return LackKind::Script;
    case Effect::Polyobject: return LackKind::Polyobject;
    case Effect::Floor3d: return LackKind::Floor3d;
    case Effect::Slope: return LackKind::Slope;
    case Effect::Pillar:
    case Effect::Mover:
    case Effect::Portal:
    case Effect::Unknown: return LackKind::Special;
    case Effect::Other: return action.change == rules::Change::None ? std::optional(LackKind::Special) : std::nullopt;
    default: return std::nullopt;
    }
}

const char* wordsFor(LackKind kind) {
    switch (kind) {
    case LackKind::Script: return "scripts do not run";
    case LackKind::Polyobject: return "polyobjects are not there";
    case LackKind::Floor3d: return "3-D floors are not there";
    case LackKind::Slope: return "slopes are level";
    case LackKind::Jump: return "the player cannot jump";
    case LackKind::Special: return "specials that the board does not play do nothing";
    case LackKind::Room: break;
    }
    return "the board's RAM cannot keep track of all that may move or change, so some of it will not";
}

/// A lack, and what the level would gain if the board had it.
struct Want {
    std::vector<LineId> lines;
    std::vector<world::Index> opens; ///< The sectors that could then be passed.
    int jump = 0;
    bool mayDoAnything = false;
};
using Wants = std::map<LackKind, Want>;

void addWantsOfSpecials(const PlayedLevel& played, Wants& wants) {
    const world::Map& map = played.map;
    for (world::Index index = 0; index < map.facts().capacity.triggers; ++index) {
        const auto& [action, line, deathSkills] = map.trigger(index);
        const std::optional<LackKind> kind = lackOf(action);
        if (!kind)
            continue;
        Want& want = wants[*kind];
        want.mayDoAnything |=
            action.mayDoAnything() || action.effect == Effect::Portal || *kind == LackKind::Polyobject;
        if (line != world::kNone) {
            want.lines.push_back({line});
            if (action.aim == rules::Aim::Behind || *kind == LackKind::Slope)
                want.opens.insert(want.opens.end(), {map.line(line).front, map.line(line).back});
        }
        if (action.aim == rules::Aim::Sectors && action.tag != 0)
            for (world::Index sector = map.sectorTagged(action.tag, 0); sector != world::kNone;
                 sector = map.sectorTagged(action.tag, sector + 1))
                want.opens.push_back(sector);
    }
}

Wants wantsOf(const PlayedLevel& played) {
    Wants wants;
    addWantsOfSpecials(played, wants);
    const SectorLevel& level = played.level();
    for (const auto& [id, thing] : level.things())
        if (const profile::ThingType* type = level.profile().things.find(thing.type); type && type->slopes)
            wants[LackKind::Slope].opens.push_back(played.map.sectorAt(played.map.thing(id.value).place));
    if (hasScripts(level))
        wants[LackKind::Script].mayDoAnything = true;
    if (level.profile().jump > 0)
        wants[LackKind::Jump].jump = level.profile().jump;
    return wants;
}

bool reachesExitWith(const PlayedLevel& played, const Wants& wants) {
    solve::Leeway leeway = leewayOnBoard(played.level());
    for (const auto& [kind, want] : wants) {
        leeway.jump += want.jump;
        std::ranges::copy_if(want.opens, std::back_inserter(leeway.opens),
                             [](world::Index sector) { return sector != world::kNone; });
    }
    return mayReachExitOnBoard(played.map, leeway);
}

/// Those that would lead to an exit which is out of reach. What is known to help is blamed before what only might.
std::set<LackKind> barsToExit(const PlayedLevel& played, Wants wants) {
    std::set<LackKind> bars;
    if (wants.empty() || reachesExitWith(played, {}))
        return bars;
    if (!reachesExitWith(played, wants)) {
        for (const auto& [kind, want] : wants)
            if (want.mayDoAnything)
                bars.insert(kind);
        return bars;
    }
    for (const auto& [kind, want] : Wants(wants)) {
        wants.erase(kind);
        if (reachesExitWith(played, wants))
            continue;
        wants[kind] = want;
        bars.insert(kind);
    }
    return bars;
}

void addCountedLoss(Warnings& losses, std::string_view loss, std::size_t count, std::string_view unit) {
    if (count > 0)
        losses.push_back(fmt::format("{} ({} {}{})", loss, count, unit, count == 1 ? "" : "s"));
}

template <class Record>
std::size_t countWhere(const Table<Record>& table, auto matches) {
    std::size_t count = 0;
    for (const auto& [id, record] : table)
        count += matches(id, record) ? 1 : 0;
    return count;
}

void addLostLooks(const PlayedLevel& played, Warnings& losses) {
    const SectorLevel& level = played.level();
    const auto addFor = [&](std::string_view loss, std::initializer_list<Effect> effects) {
        const auto isSuch = [&](LineId id, const Linedef& /*line*/) {
            const world::Index trigger = played.map.line(id.value).trigger;
            return trigger != world::kNone &&
                   std::ranges::count(effects, played.map.trigger(trigger).action.effect) > 0;
        };
        addCountedLoss(losses, loss, countWhere(level.lines(), isSuch), "line");
    };
    addFor("translucent walls are opaque", {Effect::Translucent});
    addFor("floors and ceilings take no light from other sectors", {Effect::FloorLight, Effect::CeilingLight});
    addFor("deep water and false ceilings are not drawn", {Effect::Heights});
    addFor("every sky is the map's own", {Effect::Sky});
    const auto hasFields = [](auto /*id*/, const auto& record) { return !record.extras.empty(); };
    addCountedLoss(losses, "UDMF's further fields of sidedefs, such as scales, are not drawn",
                   countWhere(level.sides(), hasFields), "sidedef");
    addCountedLoss(losses, "UDMF's further fields of sectors, such as slopes and coloured light, are not drawn",
                   countWhere(level.sectors(), hasFields), "sector");
}

} // namespace

std::vector<BoardLack> lacksOnBoard(const PlayedLevel& played, SeekBars seekBars) {
    const Wants wants = wantsOf(played);
    const std::set<LackKind> bars = seekBars == SeekBars::Yes ? barsToExit(played, wants) : std::set<LackKind>();
    std::vector<BoardLack> lacks;
    for (const auto& [kind, want] : wants)
        if (kind != LackKind::Jump || bars.contains(kind))
            lacks.push_back({kind, wordsFor(kind), want.lines, bars.contains(kind)});

    const world::Capacity wanted = played.wantedCapacity();
    const world::Capacity given = played.boardCapacity();
    const bool stopsMovers = given.changedSectors < wanted.changedSectors || given.movers < played.mostMoversAtOnce();
    if (stopsMovers || given.bodies < wanted.bodies || given.lights < wanted.lights)
        lacks.push_back({LackKind::Room, wordsFor(LackKind::Room), {}, stopsMovers});
    return lacks;
}

void addLossesOnBoard(const PlayedLevel& played, std::span<const BoardLack> lacks, Warnings& losses) {
    for (const BoardLack& lack : lacks) {
        const std::string loss = lack.barsExit ? lack.what + ", and the level cannot be finished" : lack.what;
        if (lack.lines.empty())
            losses.push_back(loss);
        addCountedLoss(losses, loss, lack.lines.size(), "line");
    }
    const SectorLevel& level = played.level();
    const auto isMonster = [&](ThingId id, const Thing& /*thing*/) {
        return played.isPacked(id.value) && played.map.thing(id.value).role == world::Role::Monster;
    };
    const auto isUnknown = [&](ThingId /*id*/, const Thing& thing) { return !level.profile().things.find(thing.type); };
    addCountedLoss(losses, "monsters stand still and do not fight", countWhere(level.things(), isMonster), "thing");
    addCountedLoss(losses, "things of unknown types do not appear", countWhere(level.things(), isUnknown), "thing");
    if (level.look() == LevelLook::Pictures)
        addLostLooks(played, losses);
}

} // namespace sw::formats
