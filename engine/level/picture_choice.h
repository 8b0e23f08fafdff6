// Which pictures show a level: those of its game, or the built-in ones. The view and the board's pack both ask here.
#pragma once

#include "level/assets.h"
#include "level/resources.h"
#include "level/sector_level.h"

namespace sw {

/// `own`, which may be null, if it has resources and the level `usesTextures`. Otherwise
/// the built-in pictures. The result always has resources. Whether the level wants pictures at all is its `look()`.
std::shared_ptr<const Assets> picturesFor(const SectorLevel& level, const std::shared_ptr<const Assets>& own);

/// What `resources` call the picture of a material. Among a game's pictures, a built-in material or a colour has its
/// stand-in. The built-in pictures have one for every material, and name their animations and switches as any do.
PictureName pictureNameOf(const Material& material, Surface surface, const profile::Profile& profile,
                          const Resources& resources);
/// The same for the middle texture of a two-sided line, which may have holes.
PictureName maskedPictureNameOf(const Material& material, const profile::Profile& profile, const Resources& resources);

/// The members of `profile::ThingType` of the same names. It lasts as long as the type does.
struct SpriteChoice {
    std::string_view sprite; ///< For `Resources::sprite`. Empty for a thing that is not drawn.
    char frame = 'A';
    std::span<const profile::SpriteFrame> frames;
    float scaleX = 1;
    float scaleY = 1;
};

/// The type's own among a game's pictures. Among the built-in ones, it follows from the type's traits and gift.
SpriteChoice spriteChoiceOf(const profile::ThingType& type, const profile::Profile& profile,
                            const Resources& resources);

} // namespace sw
