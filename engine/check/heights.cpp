#include "check/checks.h"
#include "edit/properties.h"

namespace sw::check {

void checkHeights(const SectorLevel& level, Problems& problems) {
    for (const auto& [id, sector] : level.sectors()) {
        if (sector.ceiling >= sector.floor || level.edgesOf(id).empty())
            continue;
        const Box area = boxOf(level, id);
        const auto raise = [sectors = std::array{id}, height = sector.floor](const SectorLevel& now) {
            return edit::changeSectors(now, sectors, {.ceiling = height});
        };
        problems.push_back({Severity::Warning, "ceiling-below-floor",
                            fmt::format("{} at {} has its ceiling ({}) below its floor ({})", describe(level, id),
                                        sw::describe(area.centre()), sector.ceiling, sector.floor),
                            area, std::vector{id}, Fix{"Raise ceiling to floor", raise}});
    }
}

} // namespace sw::check
