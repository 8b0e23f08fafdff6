// The palette in each light under a sector's coloured light, fog and greyness.
#pragma once

#include "level/resources.h"
#include "raster/frame.h"

#include <map>
#include <mutex>
#include <tuple>

namespace sw::raster {

struct Tint {
    Rgb light = Rgb::of(0xFFFFFF);
    Rgb fog;                   ///< What darkness and distance fade to.
    std::uint8_t greyness = 0; ///< At 255, pictures have no colour of their own left.

    bool isFoggy() const { return fog != Rgb{}; }
    bool operator==(const Tint&) const = default;
};

/// Works out each tint's table when it is first seen, and keeps it from frame to frame.
class TintedShades {
public:
    /// To be called between frames. It may drop the tables that were given out.
    void prepare(const Palette& palette);
    /// Laid out as `Resources::shades`. Any thread may ask.
    const Pixel* of(const Tint& tint) const;

private:
    Palette palette_;
    mutable std::mutex mutex_;
    mutable std::map<std::tuple<std::uint32_t, std::uint32_t, int>, std::vector<Pixel>> tables_;
};

} // namespace sw::raster
