// A picture on its way into a flash pack, and what it is reduced to there.
#pragma once

#include "formats/bytes.h"
#include "formats/flash/colour_clusters.h"
#include "formats/flash/pack_plan.h"
#include "level/assets.h"
#include "pack/pictures.h"

namespace sw::formats {

/// How often each axis is halved.
struct Reduction {
    int x = 0;
    int y = 0;

    friend auto operator<=>(Reduction, Reduction) = default;
};

struct SourcePicture {
    /// `picture` is one of the assets' resources. The scales are those of a thing's sprite.
    static SourcePicture of(const std::shared_ptr<const Assets>& assets, const Picture& picture, std::string name,
                            PictureKind kind, float scaleX = 1, float scaleY = 1);
    static SourcePicture of(const pack::Pictures& old, std::uint32_t index, PictureKind kind);

    /// Its size and origin as a pack has them, without texels.
    pack::Picture shape(Reduction reduction) const;
    std::size_t texelBytes(Reduction reduction) const;

    std::string name;
    PictureKind kind = PictureKind::Texture;
    std::shared_ptr<const Picture> picture;
    const Palette* palette = nullptr; ///< It lasts as long as `picture`. Null for true colours.
    pack::Picture size;               ///< Its shifts give the finest detail that there is to keep.
    double texelsPerUnitX = 1;
    double texelsPerUnitY = 1;
    std::uint64_t fingerprint = 0; ///< Of all but the name and the kind. Levels share pictures by this.
};

struct ReducedPicture {
    Bytes texels;                        ///< As a pack stores them.
    std::vector<WeightedColour> colours; ///< By a texel's value. Their weights add up to at most 1.
    bool hasHoles = false;
};

/// Each texel is the mean of what it covers. Recent results are kept, since an edit changes few of a level's pictures.
std::shared_ptr<const ReducedPicture> reduce(const SourcePicture& source, Reduction reduction);

/// Its texels in true colour, as the board shows them in full light.
Picture decode(const pack::Pictures& pictures, std::uint32_t index);

} // namespace sw::formats
