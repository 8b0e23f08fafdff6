#include "raster/textured_source.h"

#include <fmt/core.h>

namespace sw::raster {

bool usesDoomTextures(const SectorLevel& level) {
    const auto any = [](const auto&... materials) { return ((materials.kind() == Material::Kind::Texture) || ...); };
    for (const auto& [id, sector] : level.sectors())
        if (any(sector.floorMaterial, sector.ceilingMaterial))
            return true;
    for (const auto& [id, side] : level.sides())
        if (any(side.upper, side.middle, side.lower))
            return true;
    return false;
}

scene::Sector TexturedSource::sector(std::uint32_t index) const {
    const Sector& sector = level().sectors()[{index}];
    return {sector.floor,
            scene_.ceilingOf ? scene_.ceilingOf(index) : sector.ceiling,
            static_cast<std::uint8_t>(std::clamp<int>(sector.light, 0, 255)),
            flatNumber(sector.floorMaterial),
            flatNumber(sector.ceilingMaterial),
            sector.tag};
}

Rgb TexturedSource::flatNumber(const Material& material) const {
    if (material.isSky())
        return kSky;
    const Picture* wanted = &picture(material, Surface::Flat);
    const auto number = static_cast<std::uint32_t>(std::ranges::find(flats_, wanted) - flats_.begin());
    if (number == flats_.size())
        flats_.push_back(wanted);
    return Rgb::of(number);
}

const Picture& TexturedSource::picture(const Material& material, Surface surface) const {
    if (!material)
        return resources()->placeholder();
    const DoomName name = material.nameInWad(surface);
    const Picture* found = resources()->picture(name, surface);
    if (!found)
        messages_.insert(fmt::format("no WAD has the {} {}; a placeholder is shown",
                                     surface == Surface::Wall ? "texture" : "flat", Material::texture(name).text()));
    else if (!found->damage.empty())
        messages_.insert(found->damage);
    return found ? *found : resources()->placeholder();
}

SpriteView TexturedSource::sprite(std::string_view name, char frame, int rotation) const {
    const SpriteView found = resources()->sprite(name, frame, rotation);
    if (!found.picture)
        messages_.insert(fmt::format("no WAD has the sprite {}{}; a placeholder is shown", name, frame));
    else if (!found.picture->damage.empty())
        messages_.insert(found.picture->damage);
    return found;
}

} // namespace sw::raster
