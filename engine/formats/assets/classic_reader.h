// Reads a catalogue's lumps the way in which the original engine and Boom do.
#pragma once

#include "formats/assets/picture_decoder.h"
#include "level/classic_pictures.h"

namespace sw::formats {

/// It reads nothing until it is asked.
std::shared_ptr<const ClassicPictures> classicPicturesOf(std::shared_ptr<const PictureCatalogue> catalogue,
                                                         std::shared_ptr<PictureDecoder> decoder);

} // namespace sw::formats
