#include "formats/wad/former_map.h"

#include "formats/wad/node_lumps.h"

#include <map>
#include <numeric>

namespace sw::formats {
namespace {

/// Whether both levels have as many lines, and `same(id)` holds for each.
template <class Same>
bool allLines(const SectorLevel& one, const SectorLevel& other, const Same& same) {
    if (one.lines().size() != other.lines().size())
        return false;
    for (const auto& entry : one.lines())
        if (!same(entry.first))
            return false;
    return true;
}

/// All that a line of sight asks of a line, from its western end.
struct SightLine {
    Segment segment;
    SectorId right;
    SectorId left;
    bool seenThrough = false;

    SightLine(const SectorLevel& level, LineId id) : segment(level.segment(id).sorted()) {
        const HalfEdge eastward{id, segment != level.segment(id)};
        right = level.sectorOf(eastward);
        left = level.sectorOf(eastward.twin());
        seenThrough = (level.lines()[id].flags & doom::kTwoSided) != 0;
    }
    bool operator==(const SightLine&) const = default;
};

/// Counts the places at which lines of one direction and one pair of sectors start, less those at which they end. Two
/// halves of a line count as the whole does.
class OutlineTally {
public:
    void add(const SightLine& line, int weight) {
        const Point along = line.segment.direction();
        const Coord divisor = std::max(std::gcd(along.x, along.y), 1);
        const Point direction{along.x / divisor, along.y / divisor};
        ends_[{line.segment.from, direction, line.right, line.left, line.seenThrough}] += weight;
        ends_[{line.segment.to, direction, line.right, line.left, line.seenThrough}] -= weight;
    }
    bool cancelsOut() const {
        return std::ranges::all_of(ends_, [](const auto& end) { return end.second == 0; });
    }

private:
    std::map<std::tuple<Point, Point, SectorId, SectorId, bool>, int> ends_;
};

} // namespace

bool rejectsAny(std::span<const Lump> lumps) {
    const Lump* table = findLump(lumps, "REJECT");
    return table && table->data.find_first_not_of('\0') != ByteView::npos;
}

std::optional<FormerMap> FormerMap::read(const LevelFile& file, std::size_t index) {
    Result<SectorLevel> level = file.storedMap(index);
    if (!level)
        return std::nullopt;
    return FormerMap(std::move(*level), file.wad()->lumpsOf(file.wad()->maps()[index]));
}

ByteView FormerMap::lump(std::string_view capitals) const {
    const Lump* found = findLump(lumps_, capitals);
    return found ? found->data : ByteView();
}

bool FormerMap::hasSoundNodes() const {
    if (level_.dialect().format == MapFormat::Udmf)
        return areExtendedGlNodes(lump("ZNODES"));
    if (hasExtendedNodes(lump("NODES"), lump("SSECTORS")))
        return true;
    const std::vector<StoredSeg> segs = readSegs(lump("SEGS"));
    const std::size_t vertices = lump("VERTEXES").size() / kVerticesLump.recordSize;
    const auto exists = [&](const StoredSeg& seg) {
        return seg.from < vertices && seg.to < vertices && level_.lines().contains(seg.edge.line) &&
               level_.sidedef(seg.edge);
    };
    const bool hasTree = !lump("NODES").empty() || lump("SSECTORS").size() == kSubsectorsLump.recordSize;
    return !segs.empty() && !lump("SSECTORS").empty() && hasTree && std::ranges::all_of(segs, exists);
}

bool FormerMap::nodesDescribe(const SectorLevel& level) const {
    if (level.dialect().format != level_.dialect().format || level.vertices().size() != level_.vertices().size())
        return false;
    for (const auto& [id, vertex] : level.vertices())
        if (vertex.at != level_.vertices()[id].at)
            return false;
    // A subsector is in one sector, so sectors may be renumbered or joined, but not parted.
    std::vector<SectorId> heirs(level_.sectors().size());
    const auto sameSide = [&](HalfEdge edge) {
        const SectorId old = level_.sectorOf(edge);
        const SectorId now = level.sectorOf(edge);
        if (!old || !now)
            return old == now;
        if (!heirs[old.value])
            heirs[old.value] = now;
        return heirs[old.value] == now;
    };
    const auto sameLine = [&](LineId id) {
        const Linedef& old = level_.lines()[id];
        const Linedef& now = level.lines()[id];
        return old.from == now.from && old.to == now.to && sameSide({id, false}) && sameSide({id, true});
    };
    return allLines(level_, level, sameLine) && hasSoundNodes();
}

std::optional<limits::Nodes> FormerMap::originalNodes() const {
    if (hasExtendedNodes(lump("NODES"), lump("SSECTORS")))
        return std::nullopt;
    return limits::readNodes(lump(kVerticesLump.name), lump(kSegsLump.name), lump(kSubsectorsLump.name), lump("NODES"));
}

bool FormerMap::blockmapDescribes(const SectorLevel& level) const {
    return !lump("BLOCKMAP").empty() && allLines(level_, level, [&](LineId id) {
        return level_.segment(id).sorted() == level.segment(id).sorted();
    });
}

bool FormerMap::rejectDescribes(const SectorLevel& level) const {
    if (level.sectors().size() != level_.sectors().size())
        return false;
    OutlineTally tally;
    for (LineId id{0}; id.value < std::max(level_.lines().size(), level.lines().size()); ++id.value) {
        const bool was = level_.lines().contains(id);
        const bool is = level.lines().contains(id);
        if (was && is && SightLine(level_, id) == SightLine(level, id))
            continue;
        if (was)
            tally.add({level_, id}, 1);
        if (is)
            tally.add({level, id}, -1);
    }
    return tally.cancelsOut();
}

std::optional<FormerMap> formerMapOf(const std::optional<MapSource>& source) {
    if (!source || !source->index)
        return std::nullopt;
    return FormerMap::read(source->file, *source->index);
}

} // namespace sw::formats
