// Where one textured frame gets its records, its pictures and its light.
#pragma once

#include "level/resources.h"
#include "playtest/moment.h"
#include "raster/looks.h"
#include "raster/texture.h"
#include "raster/textured_scene.h"
#include "render/sky.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <unordered_map>

namespace sw::raster {

/// All that decides the pixels of a floor or a ceiling, besides its height.
struct PlaneSurface {
    const Picture* picture = nullptr; ///< Null for a sky.
    int light = 0;
    Shades shades;
    Placement placement;
    SkyTransfer sky;
    Vec2 shift; ///< How far it has scrolled on the map.

    bool operator==(const PlaneSurface&) const = default;
};

using render::Heights;
using Sky = render::Sky<Texture>;

/// After every transfer.
struct DrawnSector : render::DrawnSector {
    Shades shades;
};

/// A sidedef after its scrolling and its switch.
struct DrawnSide {
    Material upper;
    Material middle;
    Material lower;
    double offsetX = 0;
    double offsetY = 0;
    HalfEdge edge;
    const SideLook* look = nullptr;
};

/// For one thread.
class TexturedSource : public bsp::LiveScene {
public:
    using Texture = raster::Texture;

    /// `looks` has followed the scene's level.
    TexturedSource(const TexturedScene& scene, const Looks& looks, const render::Camera& camera);

    const Looks& looks() const { return looks_; }
    const EditingAids& aids() const { return scene_.aids; }
    /// Null when nothing plays.
    const playtest::Moment* moment() const { return scene_.moment; }
    /// `edge` has a sidedef.
    DrawnSide drawnSide(HalfEdge edge) const;
    DrawnSide drawnSide(const scene::Seg& seg) const { return drawnSide(HalfEdge{{seg.line}, seg.back}); }
    /// The side faces `sector`, and its line goes along `run`.
    Texture texture(const DrawnSide& side, render::WallPart part, const DrawnSector& sector, Vec2 run) const;
    /// The reference lasts as long as this does.
    const DrawnSector& drawnSector(std::uint32_t index) const;
    /// For the walk, which needs only the heights that are drawn.
    scene::MovingSector sector(std::uint32_t index) const {
        const Heights heights = drawnSector(index).drawn;
        return {heights.floor, heights.ceiling};
    }
    /// The reference lasts until the next sector is asked for.
    const PlaneSurface& surface(render::SurfaceId id) const { return surfaces_[static_cast<std::size_t>(id)]; }
    bool isSky(render::SurfaceId id) const { return !surface(id).picture; }
    /// The reference lasts until the next sky is asked for.
    const Sky& sky(render::SurfaceId id) const;
    static float bearing(Vec2 way) { return std::atan2(way.y, way.x); }

    Shades plainShades() const { return {resources()->shades().data()}; }
    const Picture& mapSky() const;
    /// See level/picture_choice.h. An animation shows its frame.
    const Picture& picture(const Material& material, Surface surface) const;
    /// Of the middle texture of a two-sided line.
    const Picture& maskedPicture(const Material& material) const;
    /// Without such a sprite, the picture is null.
    SpriteView sprite(std::string_view name, char frame, int rotation) const;

    /// About each missing or damaged picture that was asked for.
    std::vector<std::string> messages() const { return {messages_.begin(), messages_.end()}; }

private:
    /// Where the eye is among the false planes of its own sector. It decides how all false planes are drawn.
    enum class Zone : std::uint8_t { Between, UnderFloor, OverCeiling };

    const Picture& named(const PictureName& name, Surface surface) const;
    /// Names nothing where there is no such transfer.
    SectorId giverOf(LineId line) const { return line ? level().sectorOf({line, false}) : SectorId{}; }
    /// In play, or else as the level has it.
    playtest::SectorLook stateOf(SectorId sector) const;
    Heights heightsOf(SectorId sector) const;
    int lightOf(SectorId sector) const { return std::clamp(stateOf(sector).light, 0, 255); }
    DrawnSector withOwnPlanes(SectorId sector) const;
    DrawnSector withFalsePlanes(SectorId sector, SectorId control) const;
    render::SurfaceId idOf(const PlaneSurface& surface) const;

    const TexturedScene& scene_;
    const Looks& looks_;
    float eyeZ_;
    Zone zone_ = Zone::Between;
    mutable std::unordered_map<std::uint32_t, DrawnSector> sectors_;
    mutable std::vector<PlaneSurface> surfaces_;             ///< By id.
    mutable std::vector<std::pair<SkyTransfer, Sky>> skies_; ///< Those that have been seen.
    mutable std::set<std::string> messages_;
};

static_assert(render::TexturedSource<TexturedSource>);

} // namespace sw::raster
