// A polyobject needs its lines, an anchor and a start, and a special that moves one needs the polyobject.
#include "check/engine_faults/faults.h"
#include "level/actions.h"

#include <map>

namespace sw::check {
namespace {

struct PolyobjectParts {
    std::vector<ThingId> anchors;
    std::vector<ThingId> starts;
    std::vector<LineId> outline; ///< Its first line, or its numbered ones.
    std::vector<LineId> movers;
};

/// Those that outline a polyobject name a second one, its mirror.
bool outlinesPolyobject(const profile::Special& special) {
    return std::ranges::count(special.arguments, profile::Argument::Type::Polyobject, &profile::Argument::type) > 1;
}

std::map<int, PolyobjectParts> polyobjectsOf(const Engine& engine) {
    const SectorLevel& level = engine.level;
    std::map<int, PolyobjectParts> parts;
    for (const auto& [id, thing] : level.things()) {
        const profile::ThingType* type = level.profile().things.find(thing.type);
        if (!type || !type->isPolyobjectPart)
            continue;
        PolyobjectParts& those = parts[thing.angle];
        (thing.type == engine.weaknesses.polyobjectAnchor ? those.anchors : those.starts).push_back(id);
    }
    for (const auto& [id, line] : level.lines()) {
        const rules::Action action = line.special == 0 ? rules::Action() : actionOf(level, line);
        if (action.effect != rules::Effect::Polyobject)
            continue;
        if (outlinesPolyobject(*level.profile().special(line.special)))
            parts[line.arguments[0]].outline.push_back(id);
        else if (action.byPlayer.any())
            parts[line.arguments[0]].movers.push_back(id);
    }
    return parts;
}

} // namespace

void checkPolyobjects(const Engine& engine, Problems& problems) {
    const Harm harm = engine.harmOf(Weakness::BrokenPolyobject);
    if (harm == Harm::None)
        return;
    for (const auto& [number, parts] : polyobjectsOf(engine)) {
        const auto report = [&, polyobject = number](const auto& ids, std::string_view fault) {
            problems.push_back(
                problemAbout(engine.level, ids, engine.severityOf(harm), "broken-polyobject",
                             fmt::format("polyobject {} {}{}", polyobject, fault, engine.outcomeOf(harm))));
        };
        if (!parts.starts.empty() && parts.anchors.empty())
            report(parts.starts, "has a start but no anchor");
        else if (!parts.anchors.empty() && parts.starts.empty())
            report(parts.anchors, "has an anchor but no start");
        else if (!parts.starts.empty() && parts.outline.empty())
            report(parts.starts, "has no lines");
        else if (parts.starts.empty() && !parts.movers.empty())
            report(parts.movers, "is moved by a special, but has no start");
    }
}

} // namespace sw::check
