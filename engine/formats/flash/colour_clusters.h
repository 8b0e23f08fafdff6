// Finds the few colours that stand best for many.
#pragma once

#include "common/rgb.h"

#include <span>
#include <vector>

namespace sw::formats {

struct WeightedColour {
    Rgb colour;
    double weight = 0; ///< Above 0.
};

/// The index of the one that looks most like `wanted`. There is at least one.
std::size_t nearestColour(std::span<const Rgb> among, Rgb wanted);

/// At most `count` new colours, which together with those that are `given` come near to all of `colours`.
std::vector<Rgb> clusterColours(std::vector<WeightedColour> colours, std::size_t count,
                                std::span<const Rgb> given = {});

} // namespace sw::formats
