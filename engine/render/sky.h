// Where a sky's picture stands: round the eye, and at the same size however far the walls under it are.
#pragma once

#include "render/texture.h"

#include <numbers>

namespace sw::render {

/// Its texture's `offsetX` turns it.
template <Texture Picture>
struct Sky {
    /// Doom's sky has this row on the horizon.
    static constexpr float kHorizon = 100;

    /// A map's own sky.
    static Sky of(const Picture& texture) {
        // Ports stand a sky of this many rows or more on the horizon, and shrink one of more than the most.
        constexpr float kTall = 200;
        constexpr float kMostRows = 240;
        const auto height = static_cast<float>(texture.height());
        return {.texture = texture,
                .scaleY = std::max(texture.scaleY, height / kMostRows),
                .onHorizon = height >= kTall * texture.scaleY ? kTall : kHorizon};
    }

    /// How many rows are drawn above the horizon.
    float rise() const { return std::max(onHorizon, kHorizon); }

    /// The column of the picture in a direction on the map, in radians.
    int texelColumn(float bearing) const {
        using Real = decltype(Picture::offsetX);
        constexpr float kTexelsInATurn = 1024;
        const int round = std::max(texture.width(), static_cast<int>(kTexelsInATurn * texture.scaleX));
        const Real texelsPerRadian = static_cast<Real>(round) / (2 * std::numbers::pi_v<Real>);
        const int leftwards = wholeBelow(bearing * texelsPerRadian + texture.offsetX);
        return wrapped(mirrored ? leftwards : -1 - leftwards, round) % texture.width();
    }

    Picture texture;
    float scaleY = 1;           ///< Texels to a row of Doom's own skies.
    float onHorizon = kHorizon; ///< The one of those rows that is level with the eye.
    float depth = 160;          ///< It is drawn as if it stood this far away.
    bool mirrored = true;
    Rgb zenith; ///< Doom cannot look up, so its skies end early. Above one, this goes on.
};

} // namespace sw::render
