// A level and its tree, as the renderer and the game read them.
#pragma once

#include "bsp/tree.h"
#include "level/assets.h"
#include "level/sector_level.h"

#include <memory>

namespace sw::bsp {

/// Cheap to copy. Lines and sectors are numbered by the values of their ids.
class LiveScene {
public:
    /// `tree` was built from a level of the same shape. Without `colours`, textures get their stand-in colours.
    LiveScene(SectorLevel level, std::shared_ptr<const Tree> tree, std::shared_ptr<const Assets> assets = {});
    /// Builds the tree.
    explicit LiveScene(const SectorLevel& level, std::shared_ptr<const Assets> assets = {});

    /// The scene of a changed level, in time proportional to the change. See `updated`.
    LiveScene with(const SectorLevel& changed) const;

    const SectorLevel& level() const { return level_; }
    const std::shared_ptr<const Tree>& tree() const { return tree_; }
    /// Null if it has none.
    const Resources* resources() const { return assets_ ? assets_->resources() : nullptr; }

    /// Null if it has none.
    const Assets* assets() const { return assets_.get(); }
    const std::shared_ptr<const Assets>& sharedAssets() const { return assets_; }

    scene::Child root() const { return tree_->root(); }
    std::uint32_t depth() const { return tree_->depth; }
    scene::Node node(std::uint32_t index) const;
    scene::Subsector subsector(std::uint32_t index) const { return tree_->subsectors[index]; }
    scene::Seg seg(std::uint32_t index) const;
    scene::Line line(std::uint32_t index) const;
    scene::WallColours wallColours(std::uint32_t index, bool back) const;
    scene::Sector sector(std::uint32_t index) const;

protected:
    Rgb colourOf(const Material& material, Surface surface) const;

private:
    SectorLevel level_;
    std::shared_ptr<const Tree> tree_;
    std::shared_ptr<const Assets> assets_;
};

static_assert(scene::Source<LiveScene>);

} // namespace sw::bsp
