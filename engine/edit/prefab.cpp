#include "edit/prefab.h"

#include "edit/paste.h"
#include "edit/plane.h"
#include "edit/replace.h"
#include "edit/specials.h"
#include "level/faces.h"
#include "level/links.h"

namespace sw::edit {
namespace {

using SectorLengths = std::map<SectorId, double>;

/// Never the void, unless there is nothing else.
SectorId longestOf(SectorLengths lengths) {
    lengths.erase(SectorId{});
    return lengths.empty() ? SectorId{}
                           : std::ranges::max_element(lengths, {}, &SectorLengths::value_type::second)->first;
}

/// The sector that was around or beside the prefab. For a closed room, the one that has most of its walls.
SectorId formerHost(const SectorLevel& prefab, std::span<const HalfEdge> outside) {
    SectorLengths around;
    SectorLengths within;
    for (const HalfEdge edge : outside) {
        around[prefab.sectorOf(edge)] += prefab.segment(edge).length();
        within[prefab.sectorOf(edge.twin())] += prefab.segment(edge).length();
    }
    const SectorId host = longestOf(around);
    return host ? host : longestOf(within);
}

/// The open sector that lies along most of the prefab's open edges, or else along most of its walls.
SectorId newHost(const SectorLevel& level, const SectorLevel& prefab, std::span<const HalfEdge> outside,
                 const Transform& how) {
    constexpr double kJustOutside = 2;
    SectorLengths atOpenings;
    SectorLengths atWalls;
    for (const HalfEdge edge : outside) {
        const Segment segment = prefab.segment(edge);
        const Bend line{toComplex(segment.from), toComplex(segment.to)};
        const Result<Point> beside = how(toWholePoint(line.at(0.5) - leftOf(line.headingAt(0)) * kJustOutside));
        const SectorId id = beside ? level.sectorAt(*beside) : SectorId{};
        if (id && level.sectors()[id].ceiling > level.sectors()[id].floor)
            (prefab.sectorOf(edge) ? atOpenings : atWalls)[id] += segment.length();
    }
    return longestOf(atOpenings.empty() ? atWalls : atOpenings);
}

Result<Sector> rehoused(Sector sector, const Sector& former, const Sector& host, bool isFurnishing) {
    const int floor = sector.floor - former.floor + host.floor;
    const int height = sector.ceiling - sector.floor;
    int ceiling = floor + height;
    const bool hangsFromCeiling = sector.ceiling - former.floor > former.ceiling - sector.ceiling;
    if (isFurnishing && hangsFromCeiling && height > 0) {
        // Under a lower ceiling, what a player could enter stays so.
        ceiling =
            std::max(sector.ceiling - former.ceiling + host.ceiling, floor + std::min(height, doom::kPlayerHeight));
    }
    if (!inMapRange(floor) || !inMapRange(ceiling))
        return refused("heights run from {} to {}", kMinUnits, kMaxUnits);
    if (isFurnishing && sector.floor == former.floor && sector.floorMaterial == former.floorMaterial)
        sector.floorMaterial = host.floorMaterial;
    if (isFurnishing && sector.ceiling == former.ceiling && sector.ceilingMaterial == former.ceilingMaterial)
        sector.ceilingMaterial = host.ceilingMaterial;
    sector.floor = static_cast<std::int16_t>(floor);
    sector.ceiling = static_cast<std::int16_t>(ceiling);
    sector.light = static_cast<std::int16_t>(std::clamp(sector.light - former.light + host.light, 0, UINT8_MAX));
    return sector;
}

Result<SectorLevel> fittedToHost(const SectorLevel& prefab, const SectorLevel& level, const Transform& how) {
    const std::vector<HalfEdge> outside = outerEdges(prefab);
    const Sector* former = prefab.sectors().find(formerHost(prefab, outside));
    const Sector* host = level.sectors().find(newHost(level, prefab, outside, how));
    if (!former || !host)
        return prefab;
    const bool isFurnishing = standsInRoom(prefab);
    Records records = prefab.records();
    for (const auto& [id, sector] : prefab.sectors()) {
        const Result<Sector> fitted = rehoused(sector, *former, *host, isFurnishing);
        if (!fitted)
            return failure(fitted);
        records.sectors.set(id, *fitted);
    }
    return prefab.with(std::move(records));
}

/// The tags that a boss's death acts on stay, since the game fixes their numbers.
Result<SectorLevel> withFreshTags(const SectorLevel& prefab, const SectorLevel& level) {
    // The sectors around it are not stamped, and scripts do not come with it.
    Records records = prefab.records();
    std::set<SectorId> inside;
    const std::vector<HalfEdge> outside = outerEdges(prefab);
    for (const auto& entry : prefab.sectors())
        for (const HalfEdge edge : prefab.edgesOf(entry.first))
            if (!std::ranges::binary_search(outside, edge))
                inside.insert(entry.first);
    for (const auto& entry : prefab.sectors())
        if (!inside.contains(entry.first))
            records.sectors.modify(entry.first).tag = 0;
    Dialect dialect = prefab.dialect();
    dialect.lumps.clear();
    records.dialect = std::make_shared<const Dialect>(std::move(dialect));
    Result<SectorLevel> result = prefab.with(std::move(records));

    std::set<int> used = tagsInUse(*result);
    for (const int tag : level.profile().bossTags)
        used.erase(tag);
    if (used.empty())
        return prefab;
    const std::vector<int> old(used.begin(), used.end());
    const std::vector<int> fresh = freeTags(level, old.size());
    const auto retag = [&](std::size_t index) {
        if (result)
            result = replaceAll(*result, Sought::Tag, {old[index]}, {fresh[index]});
    };
    // Both lists are in order, so in this order no tag becomes one that is still to be replaced.
    for (std::size_t index = 0; index < old.size(); ++index)
        if (fresh[index] < old[index])
            retag(index);
    for (std::size_t index = old.size(); index-- > 0;)
        if (fresh[index] > old[index])
            retag(index);
    return result ? result : failure("the map has too few free tags", result);
}

} // namespace

Box extentOf(const SectorLevel& prefab) {
    Box extent = prefab.bounds();
    if (prefab.lines().empty())
        for (const auto& entry : prefab.things())
            extent.include(entry.second.at);
    return extent;
}

Transform transformOf(const SectorLevel& prefab, const Placement& placement) {
    const Point middle = extentOf(prefab).centre();
    Transform how = Transform::rotation(middle, placement.degrees);
    if (placement.mirrored) {
        how.matrix[0] = -how.matrix[0];
        how.matrix[2] = -how.matrix[2];
    }
    how.shift = placement.at - middle;
    return how;
}

std::vector<HalfEdge> outerEdges(const SectorLevel& prefab) {
    Faces faces(prefab.index());
    std::vector<HalfEdge> edges;
    for (const auto& entry : prefab.lines())
        for (const HalfEdge edge : bothSidesOf(entry.first))
            if (const Segment segment = prefab.segment(edge);
                segment.from != segment.to && !faces.faceOf({edge, segment}))
                edges.push_back(edge);
    return edges;
}

bool standsInRoom(const SectorLevel& prefab) {
    double open = 0;
    double walled = 0;
    for (const HalfEdge edge : outerEdges(prefab))
        (prefab.sectorOf(edge) ? open : walled) += prefab.segment(edge).length();
    return open > 0 && open >= 3 * walled;
}

Converted prefabLike(const SectorLevel& prefab, const SectorLevel& level) {
    Converted converted = convertLike(prefab, level);
    const SectorLevel inFormat = converted.level.asSectors();
    if (prefab.hasHexenSpecials() || !inFormat.hasHexenSpecials())
        return converted;
    // Doom's teleports name a sector. Where those of the level can only name a thing, the destination takes the tag.
    const Links before(prefab);
    const Links after(inFormat);
    Records records = inFormat.records();
    for (const auto& [id, line] : prefab.lines()) {
        const rules::Action action = actionOf(prefab, line);
        const std::vector<ThingId> destinations =
            action.effect == rules::Effect::Teleport ? before.destinationsOf(action) : std::vector<ThingId>();
        if (destinations.empty() || !after.destinationsOf(actionOf(inFormat, inFormat.lines()[id])).empty())
            continue;
        const std::span<const profile::Argument> types = argumentsOf(inFormat.profile(), inFormat.lines()[id]);
        const auto named = std::ranges::find(types, profile::Argument::Type::ThingTag, &profile::Argument::type);
        if (named == types.end())
            continue;
        profile::Arguments& arguments = records.lines.modify(id).arguments;
        arguments = {};
        arguments[named - types.begin()] = line.tag;
        records.things.modify(destinations.front()).tag = line.tag;
    }
    converted.level.content = inFormat.with(std::move(records));
    return converted;
}

Result<SectorLevel> stampPrefab(const SectorLevel& level, const SectorLevel& prefab, const Placement& placement) {
    if (prefab.lines().empty() && prefab.things().empty())
        return refused("the prefab is empty");
    const Transform how = transformOf(prefab, placement);
    return fittedToHost(prefab, level, how)
        .and_then([&](const SectorLevel& fitted) { return withFreshTags(fitted, level); })
        .and_then([&](const SectorLevel& ready) { return paste(level, ready, how); });
}

} // namespace sw::edit
