#include "check/engine_faults/engine.h"

#include "edit/properties.h"
#include "edit/remove.h"
#include "level/resources.h"
#include "level/target.h"

namespace sw::check {

Engine::Engine(const SectorLevel& checked, std::string_view mapName, const Pictures& given)
    : level(checked), name(mapName), pictures(given),
      weaknesses(given.forBoard ? profile::Settings() : checked.profile().settings),
      isTold_(checked.dialect().target.portTold && isGameBeyondDoubt(checked, mapName)) {}

Severity Engine::severityOf(Harm harm) const {
    return harm == Harm::Stops && isTold_ ? Severity::Error : Severity::Warning;
}

std::string Engine::title() const {
    return describeTarget(level);
}

std::string Engine::outcomeOf(Harm harm) const {
    return (harm == Harm::Stops ? ", which stops " : ", which goes wrong in ") + title();
}

const ClassicPictures* Engine::wads() const {
    const Resources* resources = pictures.resources;
    if (!resources || !resources->classic || !resources->classic->areWads())
        return nullptr;
    // Such resources say more than the guess of a port does.
    return resources->needsPort && !level.dialect().target.portTold ? nullptr : resources->classic.get();
}

bool Engine::hasAllResources() const {
    return pictures.resources && pictures.complete && !pictures.resources->incomplete;
}

Fix specialRemoval(std::vector<LineId> lines) {
    std::string label = lines.size() == 1 ? "Remove special" : fmt::format("Remove {} specials", lines.size());
    return {std::move(label),
            [ids = std::move(lines)](const SectorLevel& now) { return edit::changeLines(now, ids, {.special = 0}); }};
}

Fix thingRemoval(std::vector<ThingId> things) {
    std::string label = things.size() == 1 ? "Remove thing" : fmt::format("Remove {} things", things.size());
    return {std::move(label),
            [ids = std::move(things)](const SectorLevel& now) { return edit::deleteThings(now, ids); }};
}

} // namespace sw::check
