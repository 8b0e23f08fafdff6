#include "formats/wad/map_writer.h"

#include "bsp/builder.h"
#include "formats/binary_level.h"
#include "formats/wad/blockmap.h"
#include "formats/wad/builder_tricks.h"
#include "formats/wad/gl_node_lump.h"
#include "formats/wad/node_lumps.h"
#include "formats/wad/record_lumps.h"
#include "formats/wad/record_numbers.h"
#include "formats/wad/udmf.h"
#include "level/as_stored.h"
#include "level/stand_ins.h"
#include "limits/exported_nodes.h"
#include "limits/node_rounder.h"

#include <map>

namespace sw::formats {
namespace {

/// The original game reads indices as signed numbers, and ports as unsigned ones.
constexpr std::size_t kSignedLimit = 0x7FFF;
constexpr std::size_t kUnsignedLimit = 0xFFFF;
/// REJECT grows with the square of this: here it takes 128 MiB.
constexpr std::size_t kSectorLimit = kSignedLimit;

struct Count {
    std::string_view what;
    std::size_t count = 0;
    std::size_t limit = kUnsignedLimit;
};

Result<void> checkCounts(std::initializer_list<Count> counts, MapFormat format, Warnings& warnings) {
    for (const auto& [what, count, limit] : counts) {
        if (count > limit)
            return refused("it has {} {}, and the limit in a {}-format map is {}; UDMF has room for more", count, what,
                           nameOf(format), limit);
        if (count > kSignedLimit)
            warnings.push_back(
                fmt::format("it needs a limit-removing port: it has {} {}, and the original game takes {}", count, what,
                            kSignedLimit));
    }
    return {};
}

SectorLevel withGreyWhereNeeded(const SectorLevel& level, Warnings& warnings) {
    const auto [complete, filled] = withNeededMaterials(level);
    if (filled > 0)
        warnings.push_back(
            fmt::format("visible surfaces without a material were given a grey one ({} of them)", filled));
    return complete;
}

SectorLevel withStandIns(const SectorLevel& level) {
    if (level.profile().standIns.empty())
        return level;
    const auto replace = [&](Material& material, Surface surface) {
        material = withStandIn(material, surface, level.profile());
    };
    Records records = level.records();
    for (const auto& entry : level.sides())
        for (const auto part : {&Sidedef::upper, &Sidedef::middle, &Sidedef::lower})
            replace(records.sides.modify(entry.first).*part, Surface::Wall);
    for (const auto& entry : level.sectors())
        for (const auto part : {&Sector::floorMaterial, &Sector::ceilingMaterial})
            replace(records.sectors.modify(entry.first).*part, Surface::Flat);
    return level.with(std::move(records));
}

void warnOfLongLines(const SectorLevel& level, Warnings& warnings) {
    for (const auto& entry : level.lines()) {
        const Segment segment = level.segment(entry.first);
        if (std::max(std::abs(segment.direction().x), std::abs(segment.direction().y)) > kMaxUnits * kUnit) {
            warnings.push_back(fmt::format("the line from {} to {} spans more than {} units, which overflows Doom's "
                                           "collision arithmetic; split such lines",
                                           describe(segment.from), describe(segment.to), kMaxUnits));
            return;
        }
    }
}

Bytes checkedBlockmap(const SectorLevel& level, Warnings& warnings) {
    const std::optional<Bytes> lump = blockmapLump(level);
    if (!lump)
        warnings.emplace_back("it needs a port that builds its own blockmap: this one would pass the format's limit "
                              "of 128 KiB, so the lump is empty");
    else if (lump->size() > kVanillaBlockmapSize)
        warnings.push_back(fmt::format("it needs a limit-removing port: its blockmap takes {} bytes, and the original "
                                       "game takes {}",
                                       lump->size(), kVanillaBlockmapSize));
    return lump.value_or(Bytes());
}

/// A map from a WAD keeps its sidedefs for as long as they fit at all. A new one shares them to fit the original game.
Records withFewEnoughSidedefs(const Records& records, Warnings& warnings) {
    if (records.sides.size() <= (records.numbered.sides == 0 ? kSignedLimit : kUnsignedLimit))
        return records;
    Records shared = withSharedSidedefs(records);
    if (records.sides.size() <= kUnsignedLimit && shared.sides.size() > kSignedLimit)
        return records;
    warnings.push_back(fmt::format("identical sidedefs were shared, which leaves {} of {}", shared.sides.size(),
                                   records.sides.size()));
    return shared;
}

Result<NodeLumps> checkedNodes(const SectorLevel& level, const bsp::Tree& tree, Warnings& warnings) {
    const limits::Nodes nodes = limits::NodeRounder(level).nodesOf(tree);
    const std::size_t vertices = nodes.vertices.size();
    if (vertices > kUnsignedLimit || nodes.segs.size() > kUnsignedLimit || nodes.subsectors.size() > kSignedLimit) {
        warnings.push_back(fmt::format("it needs a limit-removing port that reads extended nodes: it has {} vertices, "
                                       "{} segs and {} subsectors",
                                       vertices, tree.segs.size(), tree.subsectors.size()));
        return extendedNodeLumps(level, tree);
    }
    return checkCounts({{"vertices and ends of segs", vertices}, {"segs", nodes.segs.size()}}, level.dialect().format,
                       warnings)
        .map([&] { return nodeLumps(level, nodes); });
}

/// The old table while it holds, and otherwise nothing.
ByteView keptReject(const SectorLevel& level, const FormerMap* former, Warnings& warnings) {
    if (!former)
        return {};
    if (former->rejectDescribes(level))
        return former->lump("REJECT");
    if (rejectsAny(former->lumps()))
        warnings.emplace_back("its sectors have changed, so its REJECT table was emptied: the engine tests every line "
                              "of sight itself, and any effect that was made with the table is gone");
    return {};
}

/// Zeros hide nothing, and stand for what the old table lacks.
Bytes rejectLump(const SectorLevel& level, ByteView kept) {
    Bytes lump(kept);
    lump.resize(std::max(lump.size(), (level.sectors().size() * level.sectors().size() + 7) / 8));
    return lump;
}

NodeLumps nodesOf(const FormerMap& map) {
    return {Bytes(map.lump(kVerticesLump.name)), Bytes(map.lump(kSegsLump.name)), Bytes(map.lump(kSubsectorsLump.name)),
            Bytes(map.lump("NODES"))};
}

/// Nothing where the former map's nodes stay.
std::optional<bsp::Tree> newTree(const SectorLevel& level, const FormerMap* former, Rebuild rebuild, Warnings& warnings,
                                 const std::stop_token& stop) {
    using Stay = limits::FormerNodes::Stay;
    if (!former || !former->nodesDescribe(level))
        return limits::exportedTree(level, {.stop = stop});
    limits::NodeRequest request{.stop = stop};
    if (std::optional<limits::Nodes> nodes = former->originalNodes())
        request.former = {std::move(*nodes), rebuild == Rebuild::Always ? Stay::IfSafer : Stay::UnlessCured};
    else if (rebuild == Rebuild::IfStale)
        return std::nullopt;

    std::optional<bsp::Tree> tree = limits::exportedTree(level, request);
    if (!tree && rebuild == Rebuild::Always)
        warnings.emplace_back("it keeps its old nodes, which overflow the original game's limits less than new ones");
    if (tree && rebuild == Rebuild::IfStale)
        warnings.emplace_back("its old nodes overflowed the original game's limits, so it got new ones that do not; "
                              "demos may lose sync");
    return tree;
}

/// Indexing a level costs more than building its nodes, so `source` lends its index where it can.
SectorLevel indexed(Records records, const SectorLevel& source) {
    return records == source.records() ? source : SectorLevel(std::move(records));
}

Result<MapLumps> binaryLumps(const SectorLevel& source, const FormerMap* former, Rebuild rebuild, Warnings& warnings,
                             const std::stop_token& stop) {
    Records records = withFewEnoughSidedefs(withoutGaps(source.records()), warnings);
    const Result<void> fits = checkCounts({{"linedefs", records.lines.size()},
                                           {"sidedefs", records.sides.size()},
                                           {"vertices", records.vertices.size()},
                                           {"sectors", records.sectors.size(), kSectorLimit}},
                                          records.dialect->format, warnings);
    if (!fits)
        return failure(fits);
    const SectorLevel level = withWholeUnits(indexed(std::move(records), source), warnings);
    warnOfLongLines(level, warnings);
    const std::optional<bsp::Tree> tree = newTree(level, former, rebuild, warnings, stop);
    if (stop.stop_requested())
        return refused("writing was cancelled");
    const bool keepsNodes = !tree;
    const bool keepsBlockmap = former && rebuild == Rebuild::IfStale && former->blockmapDescribes(level);
    Result<NodeLumps> nodes = tree ? checkedNodes(level, *tree, warnings) : nodesOf(*former);
    if (!nodes)
        return failure(nodes);
    if (former && !keepsNodes)
        carrySegTricks(*former, level, nodes->segs, warnings);
    if (former && !keepsBlockmap)
        warnOfBlockmapTricks(*former, warnings);
    const ByteView reject = keptReject(level, former, warnings);
    const bool keepsShortReject = keepsNodes && findLump(former->lumps(), "REJECT") && reject == former->lump("REJECT");

    RecordLumps stored = recordLumps(level, warnings);
    std::vector<MapLump> lumps;
    const auto add = [&](std::string_view name, Bytes data) { lumps.push_back({doomName(name), std::move(data)}); };
    add(kThingsLump.name, std::move(stored.things));
    add(kLinesLump.name, std::move(stored.lines));
    add(kSidesLump.name, std::move(stored.sides));
    add(kVerticesLump.name, std::move(nodes->vertices));
    add(kSegsLump.name, std::move(nodes->segs));
    add(kSubsectorsLump.name, std::move(nodes->subsectors));
    add("NODES", std::move(nodes->nodes));
    add(kSectorsLump.name, std::move(stored.sectors));
    add("REJECT", keepsShortReject ? Bytes(reject) : rejectLump(level, reject));
    add("BLOCKMAP", keepsBlockmap ? Bytes(former->lump("BLOCKMAP")) : checkedBlockmap(level, warnings));
    // Engines know the Hexen format by this lump, in this very place.
    if (level.dialect().format == MapFormat::Hexen)
        add("BEHAVIOR", Bytes(kEmptyBehavior));
    return MapLumps{std::move(lumps), keepsNodes};
}

Result<MapLumps> udmfLumps(const SectorLevel& source, const FormerMap* former, Rebuild rebuild, Warnings& warnings) {
    Result<Bytes> text = textmapLump(source.records());
    if (!text)
        return failure(text);
    MapLumps made;
    made.lumps.push_back({doomName("TEXTMAP"), std::move(*text)});
    const SectorLevel level = indexed(withoutGaps(source.records()), source);
    made.keptNodes = former && rebuild == Rebuild::IfStale && former->nodesDescribe(level);
    made.lumps.push_back(
        {doomName("ZNODES"), made.keptNodes ? Bytes(former->lump("ZNODES")) : glNodeLump(level, bsp::build(level))});
    if (former) {
        const bool wasUdmf = former->level().dialect().format == MapFormat::Udmf;
        if (const ByteView reject = keptReject(level, former, warnings);
            !reject.empty() && (wasUdmf || rejectsAny(former->lumps())))
            made.lumps.push_back({doomName("REJECT"), Bytes(reject)});
        if (wasUdmf && former->blockmapDescribes(level))
            made.lumps.push_back({doomName("BLOCKMAP"), Bytes(former->lump("BLOCKMAP"))});
    }
    return made;
}

/// Between TEXTMAP and ENDMAP any order will do, so the lumps keep the one that they had.
void orderAsBefore(std::vector<MapLump>& lumps, const FormerMap& former) {
    std::map<DoomName, std::size_t> places;
    for (const Lump& lump : former.lumps())
        places.try_emplace(normalised(lump.name), places.size());
    std::ranges::stable_sort(std::span(lumps).subspan(1), {},
                             [&](const MapLump& lump) { return places[normalised(lump.name)]; });
}

} // namespace

SectorLevel asInBinaryMap(const SectorLevel& source) {
    Warnings unheard;
    const SectorLevel level = withStandIns(withGreyWhereNeeded(source, unheard));
    return withWholeUnits(indexed(withoutGaps(level.records()), level), unheard);
}

Result<MapLumps> mapLumps(const SectorLevel& source, const FormerMap* former, Rebuild rebuild, Warnings& warnings,
                          const std::stop_token& stop) {
    const SectorLevel level = withStandIns(withGreyWhereNeeded(source, warnings));
    const MapFormat format = source.dialect().format;
    Result<MapLumps> made = format == MapFormat::Udmf ? udmfLumps(level, former, rebuild, warnings)
                                                      : binaryLumps(level, former, rebuild, warnings, stop);
    if (!made)
        return made;
    const std::size_t lastBuilt = made->lumps.size() - 1;
    for (const auto& [name, data] : source.dialect().lumps) {
        if (format == MapFormat::Hexen && normalised(name) == doomName("BEHAVIOR"))
            made->lumps[lastBuilt].data = data.empty() ? Bytes(kEmptyBehavior) : data;
        else if (name != DoomName{})
            made->lumps.push_back({name, data});
    }
    if (format == MapFormat::Udmf) {
        if (former)
            orderAsBefore(made->lumps, *former);
        made->lumps.push_back({doomName("ENDMAP")});
    }
    return made;
}

} // namespace sw::formats
