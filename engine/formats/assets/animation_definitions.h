// Boom's ANIMATED and SWITCHES, and ZDoom's ANIMDEFS.
#pragma once

#include "formats/assets/picture_catalogue.h"
#include "formats/definitions/definition_files.h"
#include "level/animations.h"
#include "level/classic_pictures.h"

namespace sw::formats {

struct AnimatedEntry {
    AnimatedRange range;
    int tics = 0; ///< For each frame.
};

/// All of an ANIMATED lump, whether or not their pictures exist.
std::vector<AnimatedEntry> readAnimatedEntries(ByteView lump);

/// Of the catalogue's stack, once its pictures are all there. Camera textures and their like are added to it. What
/// names a picture that it lacks is passed over, as in the ports.
PictureAnimations readAnimations(PictureCatalogue& catalogue, DefinitionFiles& files);

/// The pictures of a surface from one name to the other, in the last file that has both. They may be in either order.
std::vector<PictureName> namesBetween(const PictureCatalogue& catalogue, const PictureName& first,
                                      const PictureName& last, Surface surface);

} // namespace sw::formats
