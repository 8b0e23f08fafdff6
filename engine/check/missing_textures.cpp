#include "check/checks.h"
#include "check/sight.h"
#include "edit/settle.h"
#include "level/links.h"
#include "level/relief.h"

namespace sw::check {
namespace {

/// The parts of a side that are in view as the level starts, and have no material.
struct BareParts {
    bool upper = false;
    bool middle = false;
    bool lower = false;
};

BareParts barePartsOf(const SectorLevel& level, HalfEdge edge) {
    const Sidedef* side = level.sidedef(edge);
    const Sector* own = side ? level.sectors().find(side->sector) : nullptr;
    if (!own || own->ceiling <= own->floor)
        return {};
    const Sector* other = level.sectors().find(level.sectorOf(edge.twin()));
    if (!other)
        return {.middle = !side->middle};
    // The flat beyond floods a bare step, and where that is the sky, the sky is what was wanted.
    return {.upper = !side->upper && other->ceiling < own->ceiling && !other->ceilingMaterial.isSky(),
            .lower = !side->lower && other->floor > own->floor && !other->floorMaterial.isSky()};
}

/// Doom floods a bare step with the flat beside it. Mappers make deep water and unseen platforms so, from a sector
/// that has no wall and no texture on any step around it.
bool isIllusion(const SectorLevel& level, SectorId sector) {
    const Sector& own = level.sectors()[sector];
    return std::ranges::all_of(level.edgesOf(sector), [&](HalfEdge edge) {
        const Sector* other = level.sectors().find(level.sectorOf(edge.twin()));
        return other &&
               (other->floor == own.floor || !level.sidedef(other->floor > own.floor ? edge : edge.twin())->lower) &&
               (other->ceiling == own.ceiling ||
                !level.sidedef(other->ceiling < own.ceiling ? edge : edge.twin())->upper);
    });
}

/// The steps in which the sector is a hollow that its neighbours' flats flood: a hole in the floor or a shaft in the
/// ceiling. Mappers hide lights, crushers and monsters in these. One that is wider than the player must have no wall
/// and be bare all round, and if it is a hole, which is looked into, have that same flat.
BareParts floodedPartsOf(const SectorLevel& level, SectorId sector) {
    const Sector& own = level.sectors()[sector];
    BareParts hollow{.upper = true, .lower = true};
    BareParts seamless{.upper = true, .lower = true};
    for (const HalfEdge edge : level.edgesOf(sector)) {
        const Sector* other = level.sectors().find(level.sectorOf(edge.twin()));
        if (!other) {
            seamless = {};
            continue;
        }
        const bool isOpen = other->ceiling > other->floor;
        hollow.upper &= isOpen && other->ceiling <= own.ceiling;
        hollow.lower &= isOpen && other->floor >= own.floor;
        const BareParts bare = barePartsOf(level, edge);
        seamless.upper &= other->ceiling == own.ceiling || bare.upper;
        seamless.lower &= other->floor == own.floor || (bare.lower && other->floorMaterial == own.floorMaterial);
    }
    const Box box = level.boundsOf(sector);
    if (std::min(box.high.x - box.low.x, box.high.y - box.low.y) <= 2 * doom::kPlayerRadius * kUnit)
        return hollow;
    return {.upper = hollow.upper && seamless.upper, .lower = hollow.lower && seamless.lower};
}

/// A low step is flooded so that no one can tell, and between like flats so is one that is a little higher, or one
/// that is overhead.
BareParts slightStepsOf(const Sector& own, const Sector& other) {
    constexpr int kSlightStep = 4;
    constexpr int kSlightStepBetweenLikeFlats = 8;
    const auto isSlight = [&](int height, Material Sector::* flat) {
        return height <= (own.*flat == other.*flat ? kSlightStepBetweenLikeFlats : kSlightStep);
    };
    const bool isOverhead = other.ceiling >= std::max(own.floor, other.floor) + doom::kPlayerHeight;
    return {.upper = isSlight(own.ceiling - other.ceiling, &Sector::ceilingMaterial) ||
                     (isOverhead && own.ceilingMaterial == other.ceilingMaterial),
            .lower = isSlight(other.floor - own.floor, &Sector::floorMaterial)};
}

/// By sector, the planes that are not drawn at the sector's own heights, so that there may be no step to see: slopes,
/// 3-D floors, false floors and portals.
std::vector<BareParts> doubtfulStepsOf(const SectorLevel& level, const std::map<SectorId, Relief>& reliefs) {
    std::set<int> tags;
    for (const auto& [id, line] : level.lines())
        if (const rules::Action action = actionOf(level, line);
            action.effect == rules::Effect::Heights ||
            (action.effect == rules::Effect::Portal && action.aim == rules::Aim::Sectors))
            tags.insert(action.tag);
    std::vector<BareParts> doubtful(level.sectors().idLimit());
    for (const auto& [id, sector] : level.sectors()) {
        const Relief relief = reliefs.contains(id) ? reliefs.at(id) : Relief();
        const bool both = relief.has3dFloor || std::ranges::any_of(tagsOf(sector.tag, sector.extras),
                                                                   [&](int tag) { return tags.contains(tag); });
        doubtful[id.value] = {.upper = both || relief.slopedCeiling || sector.extras.find("portalceiling"),
                              .lower = both || relief.slopedFloor || sector.extras.find("portalfloor")};
    }
    return doubtful;
}

bool hasBareSpecial(const SectorLevel& level, const Linedef& line) {
    return line.special != 0 && level.profile().settings.has("bare specials", std::to_string(line.special));
}

/// A portal, a mirror or a horizon is drawn in place of the wall.
bool showsOtherThanWall(const SectorLevel& level, const Linedef& line) {
    return actionOf(level, line).effect == rules::Effect::Portal || line.extras.find("portal") ||
           hasBareSpecial(level, line);
}

/// The ground that runs out to a horizon is looked at from within, where the steps up from it face away.
bool isBackdrop(const SectorLevel& level, SectorId sector) {
    const auto isBareWall = [&](HalfEdge edge) { return hasBareSpecial(level, level.lines()[edge.line]); };
    return std::ranges::count_if(level.edgesOf(sector), isBareWall) > 1;
}

Result<SectorLevel> clothe(const SectorLevel& level, SectorId sector, const std::vector<HalfEdge>& edges) {
    const Material wall = edit::wallMaterialOf(level, sector);
    Records records = level.records();
    for (const HalfEdge edge : edges) {
        const BareParts bare = barePartsOf(level, edge);
        Sidedef side = *level.sidedef(edge);
        side.upper = bare.upper ? wall : side.upper;
        side.middle = bare.middle ? wall : side.middle;
        side.lower = bare.lower ? wall : side.lower;
        edit::putSidedef(level, records, edge, side);
    }
    return edit::settle(level, std::move(records));
}

} // namespace

void checkMissingTextures(const SectorLevel& level, Problems& problems) {
    std::optional<Sight> sight;
    const auto isSeen = [&](HalfEdge edge) {
        if (level.segment(edge).length() < 1)
            return false;
        if (!sight)
            sight.emplace(level);
        return sight->isInSight(edge) && !sight->mayBeGoneWhenSeen(edge);
    };
    const std::map<SectorId, Relief> reliefs = reliefOf(level);
    const std::vector<BareParts> doubtful = doubtfulStepsOf(level, reliefs);
    std::vector<bool> illusions(level.sectors().idLimit());
    for (const auto& [sector, record] : level.sectors())
        illusions[sector.value] = isIllusion(level, sector) || (reliefs.contains(sector) && reliefs.at(sector).isModel);
    for (const auto& entry : level.sectors()) {
        const SectorId sector = entry.first;
        if (illusions[sector.value] || isBackdrop(level, sector))
            continue;
        const BareParts flooded = floodedPartsOf(level, sector);
        std::vector<HalfEdge> edges;
        std::vector<LineId> lines;
        std::string_view firstPart;
        for (const HalfEdge edge : level.edgesOf(sector)) {
            BareParts bare = barePartsOf(level, edge);
            const SectorId other = level.sectorOf(edge.twin());
            if (other) {
                const BareParts slight = slightStepsOf(level.sectors()[sector], level.sectors()[other]);
                bare.upper &=
                    !flooded.upper && !slight.upper && !doubtful[sector.value].upper && !doubtful[other.value].upper;
                bare.lower &=
                    !flooded.lower && !slight.lower && !doubtful[sector.value].lower && !doubtful[other.value].lower;
            }
            if ((!bare.upper && !bare.middle && !bare.lower) || (other && illusions[other.value]) ||
                showsOtherThanWall(level, level.lines()[edge.line]) || !isSeen(edge))
                continue;
            if (lines.empty())
                firstPart = bare.upper ? "upper" : bare.lower ? "lower" : "middle";
            edges.push_back(edge);
            lines.push_back(edge.line);
        }
        if (!lines.empty())
            problems.push_back({Severity::Warning, "missing-texture",
                                fmt::format("no {} texture faces {} on {}", firstPart, describe(level, sector),
                                            describe(level, lines)),
                                boxOf(level, lines), lines,
                                Fix{"Use the room's wall",
                                    [sector, edges](const SectorLevel& now) { return clothe(now, sector, edges); }}});
    }
}

} // namespace sw::check
