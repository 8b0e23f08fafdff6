// The map that a level replaces, and which of its built lumps still describe the level.
#pragma once

#include "formats/level_file.h"
#include "formats/wad/wad.h"
#include "level/sector_level.h"
#include "limits/nodes.h"

namespace sw::formats {

/// Whether the REJECT table among a map's lumps hides any sector from another.
bool rejectsAny(std::span<const Lump> lumps);

/// In each question, the ids of `level` have no gaps.
class FormerMap {
public:
    /// Views `file`, which is a WAD. Empty if the map cannot be read.
    static std::optional<FormerMap> read(const LevelFile& file, std::size_t index);

    const SectorLevel& level() const { return level_; }
    std::span<const Lump> lumps() const { return lumps_; }
    /// Empty where the lump is missing.
    ByteView lump(std::string_view capitals) const;

    /// Whether it has nodes that an engine can load, and the vertices and lines that they name are the same.
    bool nodesDescribe(const SectorLevel& level) const;
    /// Empty unless they are sound, and in the original game's format.
    std::optional<limits::Nodes> originalNodes() const;
    /// Whether it has a blockmap, and each line lies where it did.
    bool blockmapDescribes(const SectorLevel& level) const;
    /// Whether the sectors have the same numbers and outlines, however their lines are split and turned.
    bool rejectDescribes(const SectorLevel& level) const;

private:
    FormerMap(SectorLevel level, std::vector<Lump> lumps) : level_(std::move(level)), lumps_(std::move(lumps)) {}
    bool hasSoundNodes() const;

    SectorLevel level_;
    std::vector<Lump> lumps_;
};

/// Views the file of `source`. Empty where there is no such map yet.
std::optional<FormerMap> formerMapOf(const std::optional<MapSource>& source);

} // namespace sw::formats
