#include "limits/port_limits.h"

namespace sw::limits {

profile::Weakness weaknessOf(Resource resource) {
    using enum profile::Weakness;
    constexpr std::array kWeaknesses{Visplanes, Drawsegs, Openings, Sprites, SolidSegs};
    return kWeaknesses[static_cast<std::size_t>(resource)];
}

std::optional<Counts> limitsOf(const profile::Profile& profile) {
    const profile::Weaknesses weaknesses(profile.settings);
    std::optional<Counts> limits;
    for (const Resource resource : kResources) {
        if (const std::optional<int> limit = weaknesses.limitOf(weaknessOf(resource))) {
            limits = limits.value_or(kDoomLimits);
            (*limits)[resource] = std::max(*limit, 1);
        }
    }
    return limits;
}

} // namespace sw::limits
