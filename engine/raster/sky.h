// A sky: the map's own, or the one that a line gives to some sectors.
#pragma once

#include "raster/textured_source.h"

namespace sw::raster {

struct Sky {
    /// It is drawn as if it stood this far away.
    static constexpr float kDepth = 160;

    static Sky of(const TexturedSource& source, SkyTransfer transfer);

    /// The column of the picture in a direction on the map.
    int texelColumn(Vec2 ray) const;

    SkyTransfer transfer;
    const Picture* picture = nullptr;
    float scaleY = 1;    ///< Texels to a row of Doom's own skies, in which the next two count.
    float onHorizon = 0; ///< The row that is level with the eye.
    float rise = 0;      ///< How many rows are drawn above the horizon.
    int round = 0;       ///< Texels in a full turn.
    double turn = 0;     ///< In texels.
    bool mirrored = true;
    Rgb zenith; ///< Doom cannot look up, so its skies end early. Above one, the mean of its top row goes on.
};

} // namespace sw::raster
