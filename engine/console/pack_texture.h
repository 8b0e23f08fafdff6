// A pack's picture on a wall, in the sky or of a thing.
#pragma once

#include "pack/pictures.h"
#include "render/texture.h"

namespace sw::console {

/// The renderer sees it at its full size, with a texel for each map unit. Only the pixel loops know how coarse it is.
struct PackTexture {
    static constexpr float scaleX = 1;
    static constexpr float scaleY = 1;

    explicit operator bool() const { return static_cast<bool>(picture); }
    int width() const { return picture.width; }
    int height() const { return picture.height; }

    pack::Picture picture;
    float offsetX = 0;
    float offsetY = 0;
    int light = 0;
};

static_assert(render::Texture<PackTexture>);

} // namespace sw::console
