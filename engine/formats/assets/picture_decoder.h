// Makes the pictures of a catalogue from their lumps, when they are asked for.
#pragma once

#include "formats/assets/picture_catalogue.h"
#include "formats/assets/picture_formats.h"

#include <atomic>

namespace sw::formats {

/// Safe to use from any thread.
class PictureDecoder {
public:
    /// `resources` gives the palette and the placeholder.
    PictureDecoder(std::shared_ptr<const PictureCatalogue> catalogue, const Resources& resources);

    /// What cannot be read comes back as the placeholder, with a message.
    Picture decode(const PictureSource& source, Resources::Keeping keeping);

private:
    class Job;

    std::string placeOf(const PictureSource& source) const;

    std::shared_ptr<const PictureCatalogue> catalogue_;
    Palette palette_;
    Picture placeholder_;
    PictureReader reader_;
    std::atomic<std::size_t> spent_ = 0; ///< On the pictures that are kept.
};

} // namespace sw::formats
