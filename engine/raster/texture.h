// A picture on a wall, in the sky or of a thing, with all that ports can say about it.
#pragma once

#include "raster/udmf_looks.h"
#include "render/texture.h"

namespace sw::raster {

struct Texture {
    explicit operator bool() const { return picture != nullptr; }
    int width() const { return picture->width; }
    int height() const { return picture->height; }
    Light lightIn(int shade) const { return shades.at(static_cast<std::uint32_t>(shade) << Shades::kStartBits); }

    const Picture* picture = nullptr;
    double offsetX = 0; ///< In texels.
    double offsetY = 0;
    float scaleX = 1; ///< As in a `Placement`, with the picture's own.
    float scaleY = 1;
    int light = 0;
    Shades shades;
    LineLook look; ///< Of the middle texture of a portal, as is the next.
    scene::Facet facet;
    ThingId thing; ///< Of a sprite.
};

static_assert(render::Texture<Texture>);
static_assert(render::kShadeCount == Resources::kShades);

} // namespace sw::raster
