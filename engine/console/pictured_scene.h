// A pack's level in play as the textured look reads it: with its animations, switches and scrolling.
#pragma once

#include "console/index_filter.h"
#include "console/pack_texture.h"
#include "console/scene_in_play.h"
#include "render/sky.h"

namespace sw::console {

/// All that decides the pixels of a floor or a ceiling, besides its height.
struct Flat {
    pack::Picture picture;
    int light = 0;
    Vec2 shift; ///< How far it has scrolled on the map.
};

/// A side after its scrolling and its switch.
struct SideInPlay {
    pack::MaterialId upper = pack::kNoMaterial;
    pack::MaterialId middle = pack::kNoMaterial;
    pack::MaterialId lower = pack::kNoMaterial;
    Vec2 offset;
};

/// For one frame.
class PicturedScene : public SceneInPlay {
public:
    using Texture = PackTexture;

    /// The level has pictures.
    PicturedScene(const pack::PackMap& map, const world::State& state, const render::View& view);

    render::DrawnSector drawnSector(std::uint32_t index) const {
        const SectorInPlay now = inPlay(index);
        const std::uint32_t scrolled = scrolledSectors_.mayHave(index) ? kScrolled | index : 0;
        return {now.heights, now.heights, surfaceOf(flats(now.floorFlatOf).floor, now.light, scrolled),
                surfaceOf(flats(now.ceilingFlatOf).ceiling, now.light, scrolled != 0 ? scrolled | kCeiling : 0),
                now.light};
    }
    SideInPlay drawnSide(const scene::Seg& seg) const;
    PackTexture texture(const SideInPlay& side, render::WallPart part, const render::DrawnSector& sector,
                        Vec2 run) const;

    bool isSky(render::SurfaceId surface) const { return surface == kSky; }
    const render::Sky<PackTexture>& sky(render::SurfaceId /*surface*/) const { return sky_; }
    /// `surface` is no sky.
    Flat flat(render::SurfaceId surface) const;

    /// In radians anticlockwise from east, to within a fiftieth of a sky's texel.
    static float bearing(Vec2 way);

private:
    // An id spells out a material and a light, so that no table of them is needed. A plane that may have scrolled is
    // like no other, and its id has its sector instead.
    static constexpr render::SurfaceId kSky{pack::kSkyMaterial};
    static constexpr int kLightShift = 16;
    static constexpr std::uint32_t kScrolled = 1U << 31;
    static constexpr std::uint32_t kCeiling = 1U << 30;

    static render::SurfaceId surfaceOf(pack::MaterialId material, std::uint8_t light, std::uint32_t scrolled) {
        if (material == pack::kSkyMaterial)
            return kSky;
        return render::SurfaceId{scrolled != 0 ? scrolled : std::uint32_t{light} << kLightShift | material};
    }
    /// As it is animated now. Where the level has none, it is blank.
    pack::Picture pictureOf(pack::MaterialId material) const;

    IndexFilter scrolledSectors_;
    IndexFilter scrolledLines_;
    render::Sky<PackTexture> sky_;
};

static_assert(render::TexturedSource<PicturedScene>);

} // namespace sw::console
