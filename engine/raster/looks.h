// All that ports add to the look of a level: its UDMF fields, and the specials that give a look to what they tag.
#pragma once

#include "bsp/live_scene.h"
#include "level/animator.h"
#include "raster/udmf_looks.h"

#include <map>

namespace sw::raster {

/// A line whose front upper texture is a sky. Without a line, the sky is the map's own.
struct SkyTransfer {
    LineId line;
    bool reversed = false;

    bool operator==(const SkyTransfer&) const = default;
};

/// The lines from whose front sectors a sector takes a part of its look. Any may name nothing.
struct Transfers {
    LineId floorLight;
    LineId ceilingLight;
    LineId heights;
    SkyTransfer sky;
};

/// Kept from frame to frame. It holds nothing for a record that is drawn as in Doom.
class Looks {
public:
    /// Takes time in proportion to what differs from the last level, unless the change is to what a transfer links.
    void follow(const SectorLevel& level, const Palette& palette);
    /// Readies the animator, which only a level in play needs. The scene has resources.
    void followResources(const bsp::LiveScene& scene);

    const SectorLook& of(SectorId sector) const { return orPlain(sectors_.find(sector)); }
    const SideLook& of(SideId side) const { return orPlain(sides_.find(side)); }
    /// A special that makes the line translucent counts before its fields.
    LineLook of(LineId line) const;
    const Transfers& transfersTo(SectorId sector) const { return orPlain(transfers_.find(sector)); }
    const TintedShades& tintedShades() const { return tintedShades_; }
    const Animator& animator() const { return animator_; }
    /// Whether a flat may be on a wall, and a texture on a floor.
    bool mixesPictures() const { return mixesPictures_; }

private:
    template <class Look>
    static const Look& orPlain(const Look* look) {
        static constexpr Look kPlain{};
        return look ? *look : kPlain;
    }

    /// Each returns whether a transfer may now link something else.
    bool followLines(const SectorLevel& before);
    bool followSectors(const SectorLevel& before);
    void link();

    SectorLevel level_;
    bool mixesPictures_ = false;
    Table<SectorLook, SectorId> sectors_;
    Table<SideLook, SideId> sides_;
    Table<LineLook, LineId> lines_;
    std::map<LineId, rules::Action> givers_; ///< The lines whose specials give a look.
    Table<Transfers, SectorId> transfers_;
    Table<Blend, LineId> blends_;
    TintedShades tintedShades_;
    Animator animator_;
    std::weak_ptr<const Assets> animatedAssets_; ///< With the next, what the animator was made of.
    const profile::Profile* animatedProfile_ = nullptr;
};

} // namespace sw::raster
