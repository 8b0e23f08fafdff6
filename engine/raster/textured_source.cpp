#include "raster/textured_source.h"

#include "level/definitions.h"
#include "level/stand_ins.h"

#include <fmt/core.h>

namespace sw::raster {

const Picture& TexturedSource::picture(const Material& material, Surface surface) const {
    if (!material)
        return resources()->placeholder();
    const PictureName name = withStandIn(material, surface, level().profile()).pictureName(surface);
    const Picture* found = resources()->picture(name, surface);
    if (!found && looks_.mixesPictures())
        found = resources()->picture(name, surface == Surface::Wall ? Surface::Flat : Surface::Wall);
    if (!found)
        messages_.insert(fmt::format("no resource has the {} {}; a placeholder is shown",
                                     surface == Surface::Wall ? "texture" : "flat", Material::texture(name).text()));
    else if (!found->damage.empty())
        messages_.insert(found->damage);
    return found ? *found : resources()->placeholder();
}

const Picture& TexturedSource::mapSky() const {
    const std::string defined = assets()->definitions().sky(level(), scene_.map);
    return picture(Material::texture(defined.empty() ? PictureName(skyOf(scene_.map)) : PictureName(defined)),
                   Surface::Wall);
}

SpriteView TexturedSource::sprite(std::string_view name, char frame, int rotation) const {
    const SpriteView found = resources()->sprite(name, frame, rotation);
    if (!found.picture)
        messages_.insert(fmt::format("no resource has the sprite {}{}; a placeholder is shown", name, frame));
    else if (!found.picture->damage.empty())
        messages_.insert(found.picture->damage);
    return found;
}

} // namespace sw::raster
