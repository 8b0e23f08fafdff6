// The things of a level as the textured look shows them.
#pragma once

#include "raster/growing_clip_lists.h"
#include "raster/textured_canvas.h"

#include <mutex>
#include <optional>

namespace sw::raster {

using MaskedLayer = render::MaskedLayer<TexturedSource, Texture, GrowingClipLists, TexturedCanvas>;

/// A thing on the screen.
struct Sprite : render::ThingSprite {
    ThingId thing;
    const profile::ThingType* type = nullptr; ///< Null if it is unknown.
    const Picture* picture = nullptr;
    bool bright = false;
    std::optional<float> foot; ///< Its height in play. Otherwise that follows from its sector.
};

/// The sprites of one frame. The first strip that draws finds them for all.
class FrameSprites {
public:
    /// Touches only `columns` of the frame.
    void draw(const TexturedSource& source, const render::View& view, MaskedLayer& layer, render::Range columns);

private:
    std::once_flag found_;
    std::vector<Sprite> sprites_; ///< Whether or not walls hide them.
};

} // namespace sw::raster
