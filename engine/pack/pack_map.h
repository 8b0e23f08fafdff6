// A pack's sector level, as play reads it.
#pragma once

#include "pack/pack_scene.h"
#include "world/map.h"

namespace sw::pack {

/// A thing where the level has it. It is quicker to get than a `world::Thing`, and needs no search for its sector.
struct PlacedThing {
    std::int16_t x = 0;
    std::int16_t y = 0;
    std::uint16_t sector = 0;
    std::uint16_t type = 0; ///< For `LevelArt::look`.
};

/// The pack has no blockmap and no lists by sector or by tag, since flash is short. The BSP and plain searches serve.
class PackMap final : public world::Map {
public:
    /// `level` is a sector level of a `Pack`. Its state is given as much of `room` bytes as it can use.
    PackMap(LevelView level, std::size_t room);

    const PackScene& scene() const { return scene_; }
    const LevelArt& art() const { return art_; }

    /// `index` is below `facts().capacity.things`. The pack holds the things of the medium skill, which is the one that
    /// `world::Options` starts with. Whether one is still there, `State::fates` tells.
    PlacedThing placed(world::Index index) const;
    /// Monsters do not fight on the board, so bosses count as beaten once the player has come up to one of them. Give
    /// `Command::killsBosses` in the first tic that starts with the player at such a place. It is quick.
    bool isAtBoss(world::Vector place) const;

    world::Line line(world::Index index) const override;
    world::Heights heights(world::Index sector) const override;
    world::Sector sector(world::Index index) const override;
    world::Thing thing(world::Index index) const override;
    rules::Gift gift(world::Index /*thing*/) const override { return {}; }
    world::Trigger trigger(world::Index index) const override;
    world::Force force(world::Index /*index*/) const override { return {}; }

    world::Index sectorAt(world::Vector place) const override;
    bool forEachLineIn(world::Block block, LineVisitor visit) const override;
    bool forEachThingIn(world::Block /*block*/, ThingVisitor /*visit*/) const override { return true; }
    bool forEachLineOf(world::Index sector, LineVisitor visit) const override;
    world::Index sectorTagged(int tag, world::Index from) const override;
    world::Index lineTagged(int /*tag*/, world::Index /*from*/) const override { return world::kNone; }

    bool haveSameFloorFlat(world::Index sector, world::Index other) const override;
    world::Fixed shortestTexture(world::Index /*sector*/, bool /*upper*/) const override { return 0; }

private:
    world::Stretch stretchOf(const Line& line) const;
    world::Index sectorOf(std::uint16_t side) const { return side == kNone ? world::kNone : sides_[side].sector; }

    PackScene scene_;
    LevelArt art_;
    Section<Vertex> vertices_;
    Section<Line> lines_;
    Section<Side> sides_;
    Section<Action> actions_;
    Section<Sector> sectors_;
    Section<Node> nodes_;
};

} // namespace sw::pack
