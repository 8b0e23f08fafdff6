#include "raster/textured_source.h"

#include "level/definitions.h"
#include "level/picture_choice.h"

#include <fmt/core.h>

namespace sw::raster {

const Picture& TexturedSource::picture(const Material& material, Surface surface) const {
    if (!material)
        return resources()->placeholder();
    return named(pictureNameOf(material, surface, level().profile(), *resources()), surface);
}

const Picture& TexturedSource::maskedPicture(const Material& material) const {
    return named(maskedPictureNameOf(material, level().profile(), *resources()), Surface::Wall);
}

const Picture& TexturedSource::named(const PictureName& name, Surface surface) const {
    const auto among = [&](Surface kind) {
        return resources()->picture(moment() ? looks_.animator().shown(name, kind, moment()->tic()) : name, kind);
    };
    const Picture* found = among(surface);
    if (!found && looks_.mixesPictures())
        found = among(surface == Surface::Wall ? Surface::Flat : Surface::Wall);
    if (!found)
        messages_.insert(fmt::format("no resource has the {} {}; a placeholder is shown",
                                     surface == Surface::Wall ? "texture" : "flat",
                                     Material::texture(name).shownName()));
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
