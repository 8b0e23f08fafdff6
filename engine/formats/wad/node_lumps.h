// A level's BSP in the lumps of the original game, or past their limits as extended nodes.
#pragma once

#include "bsp/gl_nodes.h"
#include "bsp/tree.h"
#include "formats/wad/record_lumps.h"
#include "level/sector_level.h"
#include "limits/nodes.h"

namespace sw::formats {

inline constexpr RecordLump kSegsLump{"SEGS", 12};
inline constexpr RecordLump kSubsectorsLump{"SSECTORS", 4};

/// A record of the original game's SEGS.
struct StoredSeg {
    std::uint16_t from = 0;
    std::uint16_t to = 0;
    std::uint16_t angle = 0; ///< A full turn is 2^16.
    HalfEdge edge;
    std::uint16_t offset = 0;
};

std::vector<StoredSeg> readSegs(ByteView lump);
void putSeg(Bytes& lump, const StoredSeg& seg);

/// By its signature, plain or compressed.
bool areExtendedGlNodes(ByteView lump);
/// Whether a map's nodes are in one of the ports' formats, which start with a signature.
bool hasExtendedNodes(ByteView nodes, ByteView subsectors);

void putFixedVertex(Bytes& lump, bsp::FixedVertex vertex);

/// The bounding boxes that a node has for its children, in the formats of nodes that have fractional vertices.
class ChildBoxes {
public:
    ChildBoxes(const bsp::Tree& tree, std::vector<Box> ofSubsectors);

    /// The right one, then the left, rounded outwards to whole units.
    void put(Bytes& lump, const bsp::Node& node) const;

private:
    const Box& of(scene::Child child) const;

    std::vector<Box> ofSubsectors_;
    std::vector<Box> ofNodes_;
};

struct NodeLumps {
    Bytes vertices; ///< The level's own, then those at which segs are split.
    Bytes segs;
    Bytes subsectors;
    Bytes nodes;
};

/// The level is in whole units, and its ids have no gaps. The result is only sound if its counts fit 16 bits.
NodeLumps nodeLumps(const SectorLevel& level, const limits::Nodes& nodes);

/// ZDoom's "XNOD", which counts in 32 bits, splits segs at fractional vertices, and puts the whole tree into NODES.
NodeLumps extendedNodeLumps(const SectorLevel& level, const bsp::Tree& tree);

} // namespace sw::formats
