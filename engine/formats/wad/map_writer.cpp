#include "formats/wad/map_writer.h"

#include "bsp/builder.h"
#include "formats/binary_level.h"
#include "formats/wad/blockmap.h"
#include "formats/wad/node_lumps.h"
#include "formats/wad/record_lumps.h"
#include "formats/wad/record_numbers.h"
#include "formats/wad/udmf.h"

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

/// Doom stops at a missing flat and smears the screen at a missing wall, so these get the grey that the preview
/// shows. Where the floor is a Doom flat, a missing wall stays: mappers use it for effects.
SectorLevel withNeededMaterials(const SectorLevel& level, Warnings& warnings) {
    Records records = level.records();
    std::size_t filled = 0;
    const auto need = [&](Material& material) {
        if (!material) {
            material = Material::custom(material.colour());
            ++filled;
        }
    };
    for (const auto& [id, sector] : level.sectors()) {
        const bool fromWad = id.value < records.numbered.sectors;
        if (!fromWad) {
            need(records.sectors.modify(id).floorMaterial);
            need(records.sectors.modify(id).ceilingMaterial);
        }
        if (sector.floorMaterial.kind() == Material::Kind::Texture || (fromWad && !sector.floorMaterial))
            continue;
        for (const HalfEdge edge : level.edgesOf(id)) {
            Sidedef& side = records.sides.modify(level.lines()[edge.line].side(edge.back));
            const Sector* behind = level.sectors().find(level.sectorOf(edge.twin()));
            if (!behind)
                need(side.middle);
            if (behind && behind->ceiling < sector.ceiling)
                need(side.upper);
            if (behind && behind->floor > sector.floor)
                need(side.lower);
        }
    }
    if (filled == 0)
        return level;
    warnings.push_back(fmt::format("visible surfaces without a material were given a grey one ({} of them)", filled));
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

Result<NodeLumps> checkedNodes(const SectorLevel& level, Warnings& warnings) {
    const bsp::Tree tree = bsp::build(level);
    NodeLumps nodes = nodeLumps(level, tree);
    const std::size_t vertices = nodes.vertices.size() / kVerticesLump.recordSize;
    if (vertices > kUnsignedLimit || tree.segs.size() > kUnsignedLimit || tree.subsectors.size() > kSignedLimit) {
        warnings.push_back(fmt::format("it needs a limit-removing port that reads extended nodes: it has {} vertices, "
                                       "{} segs and {} subsectors",
                                       vertices, tree.segs.size(), tree.subsectors.size()));
        return extendedNodeLumps(level, tree);
    }
    return checkCounts({{"vertices and ends of segs", vertices}, {"segs", tree.segs.size()}}, level.dialect().format,
                       warnings)
        .map([&] { return std::move(nodes); });
}

Result<std::vector<MapLump>> binaryLumps(const SectorLevel& source, const Records& gapless, Warnings& warnings) {
    Records records = withFewEnoughSidedefs(gapless, warnings);
    const Result<void> fits = checkCounts({{"linedefs", records.lines.size()},
                                           {"sidedefs", records.sides.size()},
                                           {"vertices", records.vertices.size()},
                                           {"sectors", records.sectors.size(), kSectorLimit}},
                                          records.dialect->format, warnings);
    if (!fits)
        return failure(fits);
    // Indexing a level costs more than building its nodes.
    const SectorLevel level =
        withWholeUnits(records == source.records() ? source : SectorLevel(std::move(records)), warnings);
    warnOfLongLines(level, warnings);
    Result<NodeLumps> nodes = checkedNodes(level, warnings);
    if (!nodes)
        return failure(nodes);

    std::vector<MapLump> lumps;
    const auto add = [&](std::string_view name, Bytes data) { lumps.push_back({doomName(name), std::move(data)}); };
    add(kThingsLump.name, thingsLump(level));
    add(kLinesLump.name, linesLump(level));
    add(kSidesLump.name, sidesLump(level));
    add(kVerticesLump.name, std::move(nodes->vertices));
    add("SEGS", std::move(nodes->segs));
    add("SSECTORS", std::move(nodes->subsectors));
    add("NODES", std::move(nodes->nodes));
    add(kSectorsLump.name, sectorsLump(level));
    add("REJECT", rejectLump(level));
    add("BLOCKMAP", checkedBlockmap(level, warnings));
    // Engines know the Hexen format by this lump, in this very place.
    if (level.dialect().format == MapFormat::Hexen)
        add("BEHAVIOR", {});
    return lumps;
}

Result<std::vector<MapLump>> udmfLumps(const Records& records, Warnings& warnings) {
    warnings.emplace_back("a UDMF map is written without nodes; if the port builds none itself, run zdbsp on the WAD");
    return textmapLump(records).map(
        [](const Bytes& text) { return std::vector<MapLump>{{doomName("TEXTMAP"), text}}; });
}

} // namespace

Result<std::vector<MapLump>> mapLumps(const SectorLevel& source, Warnings& warnings) {
    warnOfForeignValues(source, warnings);
    const Records records = withoutGaps(withNeededMaterials(source, warnings).records(), warnings);
    const MapFormat format = source.dialect().format;
    auto lumps = format == MapFormat::Udmf ? udmfLumps(records, warnings) : binaryLumps(source, records, warnings);
    if (!lumps)
        return lumps;
    MapLump* const behavior = format == MapFormat::Hexen ? &lumps->back() : nullptr;
    std::vector<MapLump> others;
    for (const auto& [name, data] : source.dialect().lumps) {
        if (behavior && normalised(name) == behavior->name)
            behavior->data = data;
        else if (name != DoomName{})
            others.push_back({name, data});
    }
    if (format == MapFormat::Udmf)
        others.push_back({doomName("ENDMAP")});
    std::ranges::move(others, std::back_inserter(*lumps));
    return lumps;
}

} // namespace sw::formats
