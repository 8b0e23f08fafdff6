#include "formats/binary_level.h"

#include "level/as_stored.h"

#include <fmt/core.h>

namespace sw::formats {
SectorLevel withWholeUnits(const SectorLevel& level, Warnings& warnings) {
    const auto [rounded, moved] = inWholeUnits(level);
    if (moved > 0)
        warnings.push_back(
            fmt::format("vertices and things were rounded to whole units, which moved {} of them", moved));
    return rounded;
}

} // namespace sw::formats
