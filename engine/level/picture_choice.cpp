#include "level/picture_choice.h"

#include "level/art/built_in_pictures.h"
#include "level/art/cast.h"
#include "level/stand_ins.h"

namespace sw {

std::shared_ptr<const Assets> picturesFor(const SectorLevel& level, const std::shared_ptr<const Assets>& own) {
    return own && own->resources() && usesTextures(level) ? own : art::builtInAssets();
}

PictureName pictureNameOf(const Material& material, Surface surface, const profile::Profile& profile,
                          const Resources& resources) {
    if (resources.builtIn && material)
        return art::builtInNameOf(material, surface, profile);
    return withStandIn(material, surface, profile).pictureName(surface);
}

PictureName maskedPictureNameOf(const Material& material, const profile::Profile& profile, const Resources& resources) {
    if (resources.builtIn && material.kind() == Material::Kind::Texture)
        return art::grateName();
    return pictureNameOf(material, Surface::Wall, profile, resources);
}

SpriteChoice spriteChoiceOf(const profile::ThingType& type, const profile::Profile& profile,
                            const Resources& resources) {
    if (resources.builtIn)
        return art::castAs(type, profile);
    return {type.sprite, type.frame, type.frames, type.scaleX, type.scaleY};
}

} // namespace sw
