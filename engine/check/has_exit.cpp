#include "check/checks.h"
#include "check/exits.h"

namespace sw::check {
namespace {

bool mayEndLevel(const rules::Action& action) {
    return action.effect == rules::Effect::Exit || action.mayDoAnything();
}

bool endsByDying(const SectorLevel& level, const Thing& thing, std::string_view map) {
    const profile::ThingType* type = level.profile().things.find(thing.type);
    return type &&
           std::ranges::any_of(type->endsMaps, [&](const std::string& name) { return name == "any" || name == map; });
}

/// It has starts for deathmatch and no monster, so it ends by frags or by the clock.
bool isArena(const SectorLevel& level) {
    bool hasDeathmatchStart = false;
    for (const auto& [id, thing] : level.things()) {
        const profile::ThingType* type = level.profile().things.find(thing.type);
        if (type && type->isMonster && isInSinglePlayer(level, thing))
            return false;
        hasDeathmatchStart |= type && type->deathmatchOnly;
    }
    return hasDeathmatchStart;
}

std::string adviceOf(const profile::Profile& profile) {
    const auto wall = profile.presets.find(profile::PresetKind::SwitchExit);
    const auto open = profile.presets.find(profile::PresetKind::WalkExit);
    if (wall == profile.presets.end() || open == profile.presets.end())
        return {};
    if (wall->second.special == open->second.special)
        return fmt::format("; give a line special {}, and a way to set it off", wall->second.special);
    return fmt::format("; give a wall special {} (a switch), or an open line special {}", wall->second.special,
                       open->second.special);
}

} // namespace

void checkHasExit(const SectorLevel& level, std::string_view name, Problems& problems) {
    bool found = level.lines().empty() || hasScripts(level);
    for (const auto& [id, line] : level.lines()) {
        const rules::Action action = actionOf(level, line);
        found |= mayEndLevel(action) && (action.byPlayer.any() || action.byMonster.any() || !level.hasHexenSpecials());
    }
    for (const auto& [id, sector] : level.sectors())
        found |= isExit(level, sector);
    for (const auto& [id, thing] : level.things())
        found |= endsByDying(level, thing, name) || mayEndLevel(actionOf(level, thing));
    if (!found && !isArena(level))
        problems.push_back({Severity::Warning, "no-exit", "there is no exit" + adviceOf(level.profile())});
}

} // namespace sw::check
