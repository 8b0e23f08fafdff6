// The palette in each light under a sector's coloured light, fog and greyness.
#pragma once

#include "raster/light.h"

#include <map>
#include <mutex>
#include <tuple>

namespace sw::raster {

/// Works out each tint's table when it is first seen, and keeps it from frame to frame.
class TintedShades {
public:
    /// To be called between frames. It may drop the tables that were given out.
    void prepare(const Palette& palette);
    /// Any thread may ask.
    Shades of(const Tint& tint) const;

private:
    Palette palette_;
    mutable std::mutex mutex_;
    mutable std::map<std::tuple<std::uint32_t, std::uint32_t, int>, std::vector<Pixel>> tables_;
};

} // namespace sw::raster
