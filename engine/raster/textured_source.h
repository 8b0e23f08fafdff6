// Where one textured frame gets its records, its pictures and its light.
#pragma once

#include "level/resources.h"
#include "raster/frame.h"
#include "raster/textured_scene.h"

#include <algorithm>
#include <set>

namespace sw::raster {

/// Portals and visplanes tell planes apart by colour, so here a sector's two colours hold the numbers of its flats.
class TexturedSource : public bsp::LiveScene {
public:
    static constexpr Rgb kSky{};

    explicit TexturedSource(const TexturedScene& scene) : LiveScene(scene.live), scene_(scene) {}

    scene::Sector sector(std::uint32_t index) const;
    const Picture& flat(Rgb number) const { return *flats_[number.packed()]; }
    const Picture& sky() const { return picture(Material::texture(skyOf(scene_.map)), Surface::Wall); }
    /// Built-in and custom materials show as Doom would show them after export.
    const Picture& picture(const Material& material, Surface surface) const;
    /// Without such a sprite, the picture is null.
    SpriteView sprite(std::string_view name, char frame, int rotation) const;

    /// The palette for a wall or a sprite. `contrast` is in steps of 16, as Doom's light is. The numbers here
    /// and below are those of Doom's tables of light by scale and by depth.
    const Pixel* shade(int light, int contrast, float inverseDepth) const {
        const int nearness = static_cast<int>(std::min(2560 * inverseDepth, 47.0F));
        return resources()->shades().data() + shadeStart(light / 16 + contrast, nearness);
    }
    /// Where the palette for a floor or a ceiling starts among the shades.
    static std::uint32_t planeShade(int light, float depth) {
        return shadeStart(light / 16, 160 / (std::min(static_cast<int>(depth) / 16, 127) + 1));
    }

    /// About each missing or damaged picture that was asked for.
    std::vector<std::string> messages() const { return {messages_.begin(), messages_.end()}; }

private:
    static std::uint32_t shadeStart(int step, int nearness) {
        return 256 * std::clamp((15 - std::clamp(step, 0, 15)) * 4 - nearness / 2, 0, Resources::kShades - 1);
    }
    Rgb flatNumber(const Material& material) const;

    const TexturedScene& scene_;
    mutable std::vector<const Picture*> flats_{nullptr};
    mutable std::set<std::string> messages_;
};

} // namespace sw::raster
