// A level as `world` reads it, with the meanings that its profile gives its numbers.
#pragma once

#include "bsp/live_scene.h"
#include "world/map.h"

#include <optional>

namespace sw::playtest {

/// By the port's compatibility level. Hexen's specials are played by MBF21's rules, as dsda-doom plays them.
world::Engine engineOf(const profile::Profile& profile);

/// The indices are the values of the level's ids. One more sector, of no height, stands where the level has none.
class LevelMap final : public world::Map {
public:
    /// `name` is that of the map. With an engine, the level is played as that would, whatever its own port.
    LevelMap(bsp::LiveScene scene, std::string_view name, std::optional<world::Engine> engine = {});

    const bsp::LiveScene& scene() const { return scene_; }

    world::Line line(world::Index index) const override { return lines_[index]; }
    world::Heights heights(world::Index sector) const override { return heights_[sector]; }
    world::Sector sector(world::Index index) const override { return sectors_[index]; }
    world::Thing thing(world::Index index) const override { return things_[index]; }
    rules::Gift gift(world::Index thing) const override;
    world::Trigger trigger(world::Index index) const override { return triggers_[index]; }
    world::Force force(world::Index index) const override { return forces_[index]; }

    world::Index sectorAt(world::Vector place) const override;
    bool forEachLineIn(world::Block block, LineVisitor visit) const override;
    bool forEachThingIn(world::Block block, ThingVisitor visit) const override;
    bool forEachLineOf(world::Index sector, LineVisitor visit) const override;
    world::Index sectorTagged(int tag, world::Index from) const override { return firstFrom(sectorTags_, tag, from); }
    world::Index lineTagged(int tag, world::Index from) const override { return firstFrom(lineTags_, tag, from); }

    bool haveSameFloorFlat(world::Index sector, world::Index other) const override;
    world::Fixed shortestTexture(world::Index sector, bool upper) const override;

private:
    using Tags = std::vector<std::pair<int, world::Index>>; ///< Sorted.

    /// Indices by block.
    struct BlockLists {
        std::vector<std::uint32_t> starts; ///< One more than there are blocks.
        std::vector<world::Index> entries;
    };

    static world::Index firstFrom(const Tags& tags, int tag, world::Index from);

    world::Index noSector() const { return level_.sectors().idLimit(); }
    world::Index indexOf(SectorId sector) const { return sector ? sector.value : noSector(); }
    std::span<const world::Index> listOf(const BlockLists& lists, world::Block block) const;
    /// `forEachEntry` calls its argument with each block and index, in the order of the lists.
    BlockLists listByBlock(auto forEachEntry) const;

    void addSectors();
    void addLines();
    void addThings(std::string_view name);
    void addForces();
    world::Capacity capacityNeeded() const;

    bsp::LiveScene scene_;
    SectorLevel level_; ///< The scene's, for the port whose engine plays it.
    std::vector<world::Line> lines_;
    std::vector<world::Heights> heights_;
    std::vector<world::Sector> sectors_;
    std::vector<world::Thing> things_;
    std::vector<world::Trigger> triggers_;
    std::vector<world::Force> forces_;
    Tags sectorTags_;
    Tags lineTags_;
    BlockLists blockLines_;
    BlockLists blockThings_;
};

} // namespace sw::playtest
