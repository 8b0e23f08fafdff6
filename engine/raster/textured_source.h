// Where one textured frame gets its records, its pictures and its light.
#pragma once

#include "level/resources.h"
#include "playtest/moment.h"
#include "raster/looks.h"
#include "raster/textured_scene.h"
#include "render/camera.h"

#include <algorithm>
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

struct Heights {
    float floor = 0;
    float ceiling = 0;

    bool operator==(const Heights&) const = default;
};

/// A sector as this frame's eye sees it, after every transfer.
struct DrawnSector {
    Heights real;
    Heights drawn;
    render::SurfaceId floor{};
    render::SurfaceId ceiling{};
    int light = 0; ///< Of its walls.
    Shades shades;
};

/// A sidedef after its scrolling and its switch.
struct DrawnSide {
    Material upper;
    Material middle;
    Material lower;
    double offsetX = 0;
    double offsetY = 0;
};

/// For one thread.
class TexturedSource : public bsp::LiveScene {
public:
    /// `looks` has followed the scene's level.
    TexturedSource(const TexturedScene& scene, const Looks& looks, const render::Camera& camera);

    const Looks& looks() const { return looks_; }
    /// Null when nothing plays.
    const playtest::Moment* moment() const { return scene_.moment; }
    /// `edge` has a sidedef.
    DrawnSide drawnSide(HalfEdge edge) const;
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

    Shades plainShades() const { return {resources()->shades().data()}; }
    const Picture& mapSky() const;
    /// See level/picture_choice.h. An animation shows its frame.
    const Picture& picture(const Material& material, Surface surface) const;
    /// Of the middle texture of a two-sided line.
    const Picture& maskedPicture(const Material& material) const;
    /// Without such a sprite, the picture is null.
    SpriteView sprite(std::string_view name, char frame, int rotation) const;

    /// Where the palette for a wall or a sprite starts among the shades. The numbers here and below are those of
    /// Doom's tables of light by scale and by depth.
    static std::uint32_t wallShade(int light, float inverseDepth) {
        return shadeStart(light / 16, static_cast<int>(std::min(2560 * inverseDepth, 47.0F)));
    }
    /// The same for a floor or a ceiling.
    static std::uint32_t planeShade(int light, float depth) {
        return shadeStart(light / 16, 160 / (std::min(static_cast<int>(depth) / 16, 127) + 1));
    }

    /// About each missing or damaged picture that was asked for.
    std::vector<std::string> messages() const { return {messages_.begin(), messages_.end()}; }

private:
    /// Where the eye is among the false planes of its own sector. It decides how all false planes are drawn.
    enum class Zone : std::uint8_t { Between, UnderFloor, OverCeiling };

    static std::uint32_t shadeStart(int step, int nearness) {
        return 256 * std::clamp((15 - std::clamp(step, 0, 15)) * 4 - nearness / 2, 0, Resources::kShades - 1);
    }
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
    mutable std::vector<PlaneSurface> surfaces_; ///< By id.
    mutable std::set<std::string> messages_;
};

} // namespace sw::raster
