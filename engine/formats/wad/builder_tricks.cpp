#include "formats/wad/builder_tricks.h"

#include "formats/wad/blockmap.h"
#include "formats/wad/node_lumps.h"
#include "limits/node_rounder.h"

#include <map>
#include <numbers>

namespace sw::formats {
namespace {

/// In map units. Builders take a seg's angle from ends that they have rounded, some of them several times.
constexpr double kRoundingSlack = 3;
/// One degree, of which a full turn has 2^16.
constexpr int kLeastTurn = 0x10000 / 360;
/// In map units. Builders lose shorter lines by accident.
constexpr double kShortestOmission = 8;

/// By the side of a line.
std::map<Segment, std::int16_t> turnedSides(const FormerMap& former, std::span<const StoredSeg> segs) {
    const ByteView vertices = former.lump("VERTEXES");
    const auto vertex = [&](std::size_t number) {
        ByteReader in(vertices, number * kVerticesLump.recordSize);
        const int x = in.i16();
        return Point::units(x, in.i16());
    };
    std::map<Segment, std::int16_t> turns;
    for (const StoredSeg& seg : segs) {
        if (!former.level().lines().contains(seg.edge.line) ||
            std::max(seg.from, seg.to) >= vertices.size() / kVerticesLump.recordSize)
            continue;
        const Segment side = former.level().segment(seg.edge);
        const auto turn = static_cast<std::int16_t>(seg.angle - limits::segAngle(side));
        const double length = distance(vertex(seg.from), vertex(seg.to));
        const double byRounding = kRoundingSlack / std::max(length, 1.0) / std::numbers::pi * 0x8000;
        if (length > kRoundingSlack && std::abs(turn) > kLeastTurn + byRounding)
            turns.try_emplace(side, turn);
    }
    return turns;
}

/// The walls of some length for which `listed` is false, as "3 walls, the first at (0, 64)". Empty if there is none.
std::string wallsLeftOut(const SectorLevel& level, const std::vector<bool>& listed) {
    std::size_t count = 0;
    Point first;
    for (const auto& [id, line] : level.lines()) {
        if (listed[id.value] || !line.front || line.back || level.segment(id).length() < kShortestOmission)
            continue;
        // Builders save room by leaving out the walls of a shut sector, such as the rim of a sky.
        if (const Sector& sector = level.sectors()[level.sectorOf({id})]; sector.ceiling <= sector.floor)
            continue;
        if (count++ == 0)
            first = level.segment(id).box().centre();
    }
    if (count == 0)
        return {};
    return count == 1 ? fmt::format("the wall at {}", describe(first))
                      : fmt::format("{} walls, the first at {},", count, describe(first));
}

} // namespace

void carrySegTricks(const FormerMap& former, const SectorLevel& level, Bytes& segs, Warnings& warnings) {
    if (hasExtendedNodes(former.lump("NODES"), former.lump("SSECTORS")))
        return;
    const std::vector<StoredSeg> old = readSegs(former.lump("SEGS"));
    if (old.empty())
        return;
    std::vector<bool> drawn(former.level().lines().size());
    for (const StoredSeg& seg : old)
        if (seg.edge.line.value < drawn.size())
            drawn[seg.edge.line.value] = true;
    if (const std::string walls = wallsLeftOut(former.level(), drawn); !walls.empty())
        warnings.push_back(fmt::format("the old nodes gave {} no segs; the new ones draw every wall", walls));

    const std::map<Segment, std::int16_t> turns = turnedSides(former, old);
    if (turns.empty())
        return;
    std::map<Segment, std::int16_t> lost = turns;
    std::vector<StoredSeg> made = readSegs(segs);
    segs.clear();
    for (StoredSeg& seg : made) {
        if (const auto turn = turns.find(level.segment(seg.edge)); turn != turns.end()) {
            seg.angle = static_cast<std::uint16_t>(seg.angle + turn->second);
            lost.erase(turn->first);
        }
        putSeg(segs, seg);
    }
    const std::string outcome = lost.empty() ? "the new segs are turned alike"
                                             : fmt::format("{} of them changed and lost that, the first at {}",
                                                           lost.size(), describe(lost.begin()->first.box().centre()));
    warnings.push_back(fmt::format("another node builder had turned the segs of {} line side{}; {}", turns.size(),
                                   turns.size() == 1 ? "" : "s", outcome));
}

void warnOfBlockmapTricks(const FormerMap& former, Warnings& warnings) {
    if (const auto listed = linesInBlockmap(former.lump("BLOCKMAP"), former.level().lines().size()))
        if (const std::string walls = wallsLeftOut(former.level(), *listed); !walls.empty())
            warnings.push_back(fmt::format("the old blockmap left {} out; in the new one, every wall blocks", walls));
}

} // namespace sw::formats
