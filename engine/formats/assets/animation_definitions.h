// Boom's ANIMATED and SWITCHES, and ZDoom's ANIMDEFS.
#pragma once

#include "formats/assets/picture_catalogue.h"
#include "formats/definitions/definition_files.h"
#include "level/animations.h"

namespace sw::formats {

/// Of the catalogue's stack, once its pictures are all there. Camera textures and their like are added to it. What
/// names a picture that it lacks is passed over, as in the ports.
PictureAnimations readAnimations(PictureCatalogue& catalogue, DefinitionFiles& files);

/// The pictures of a surface from one name to the other, in the last file that has both. They may be in either order.
std::vector<PictureName> namesBetween(const PictureCatalogue& catalogue, const PictureName& first,
                                      const PictureName& last, Surface surface);

} // namespace sw::formats
