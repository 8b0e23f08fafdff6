// A pack's sector level, as play reads it.
#pragma once

#include "pack/pack_scene.h"
#include "world/map.h"

namespace sw::pack {

/// A thing where the level has it. It is quicker to get than a `world::Thing`, and needs no search for its sector.
struct PlacedThing {
    std::int16_t x = 0;
    std::int16_t y = 0;
    std::uint16_t sector = 0; ///< Any of play's, so it may be one past the scene's last.
    std::uint16_t type = 0;   ///< For `LevelArt::look`.
};

class PackMap final : public world::Map {
public:
    /// `level` is a sector level of a `Pack`. Unless it has a misfit, its state takes at most `kStateRam`.
    explicit PackMap(LevelView level);

    const PackScene& scene() const { return scene_; }
    const LevelArt& art() const { return art_; }

    /// `index` is below `facts().capacity.things`. The pack holds the things of the medium skill, which is the one that
    /// `world::Options` starts with. Whether one is still there, `State::fates` tells.
    PlacedThing placed(world::Index index) const {
        if (index >= things_.size()) [[unlikely]]
            return {}; // The player of version 1, who is never drawn.
        const Thing thing = things_[index];
        return {thing.x, thing.y, thing.sector, thing.type};
    }
    /// Calls `visit(index, placed)` for each that the level has in these blocks, which may be off the grid.
    void forEachPlacedIn(world::BlockRange blocks, auto visit) const {
        const auto isBefore = [&](BlockThing entry) { return blockOf(entry).row < blocks.firstRow; };
        for (std::uint32_t at = blockThings_.firstNot(isBefore); at < blockThings_.size(); ++at) {
            const BlockThing entry = blockThings_[at];
            if (blockOf(entry).row > blocks.lastRow)
                return;
            if (blocks.contains(blockOf(entry)))
                visit(entry.thing, placed(entry.thing));
        }
    }
    /// Monsters do not fight on the board, so bosses count as beaten once the player has come up to one of them. Give
    /// `Command::killsBosses` in the first tic that starts with the player at such a place. It is quick.
    bool isAtBoss(world::Vector place) const;
    Section<Boss> bosses() const { return bosses_; }

    world::Line line(world::Index index) const override;
    world::Heights heights(world::Index sector) const override;
    world::Sector sector(world::Index index) const override;
    world::Thing thing(world::Index index) const override;
    rules::Gift gift(world::Index thing) const override;
    world::Trigger trigger(world::Index index) const override;
    world::Force force(world::Index index) const override;

    world::Index sectorAt(world::Vector place) const override;
    bool forEachLineIn(world::Block block, LineVisitor visit) const override;
    bool forEachThingIn(world::Block block, ThingVisitor visit) const override;
    bool forEachLineOf(world::Index sector, LineVisitor visit) const override;
    world::Index sectorTagged(int tag, world::Index from) const override;
    world::Index lineTagged(int tag, world::Index from) const override;

    bool haveSameFloorFlat(world::Index sector, world::Index other) const override;
    world::Fixed shortestTexture(world::Index sector, bool upper) const override;

private:
    world::Block blockOf(BlockThing entry) const {
        const Thing stored = things_[entry.thing];
        return {(stored.x - facts_.grid.left) >> world::kBlockBits,
                (stored.y - facts_.grid.bottom) >> world::kBlockBits};
    }
    world::Stretch stretchOf(const Line& line) const;
    world::Index triggerOf(world::Index index, const Line& line) const;
    SectorType typeOf(world::Index sector) const;
    /// Through the BSP, for a level without a blockmap.
    bool searchForLinesIn(world::Block block, LineVisitor visit) const;

    PackScene scene_;
    LevelArt art_;
    Section<Sector> sectors_;
    Section<SectorType> sectorTypes_;
    Section<Thing> things_;
    Section<ThingType> thingTypes_;
    Section<Gift> gifts_;
    Section<Trigger> triggers_;
    Section<Action> actions_;
    Section<Force> forces_;
    Section<SectorTag> sectorTags_;
    Section<LineTag> lineTags_;
    Section<BlockList> blocks_;
    Section<BlockLineByte> blockLines_;
    Section<BlockThing> blockThings_;
    Section<SectorList> sectorLists_;
    Section<SectorLineByte> sectorLines_;
    Section<Boss> bosses_;
};

} // namespace sw::pack
