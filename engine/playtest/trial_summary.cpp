#include "playtest/trial_summary.h"

#include "level/links.h"

#include <fmt/format.h>

#include <algorithm>

namespace sw::playtest {
namespace {

std::string labelOf(std::string_view what, const Course& course) {
    if (course.repeats)
        return fmt::format("{} {} ↔ {}", what, course.lowest, course.highest);
    if (course.farthest() == course.end)
        return fmt::format("{} {} → {}", what, course.before, course.end);
    return fmt::format("{} {} → {} → {}", what, course.before, course.farthest(), course.end);
}

std::string flatNameOf(const Material& flat) {
    return flat.kind() == Material::Kind::Texture ? flat.wholeName(Surface::Flat) : flat.text();
}

/// Empty where that is not plain.
std::string whyNothingHappens(const SectorLevel& level, const Linedef& line) {
    using rules::Effect;
    const rules::Action action = actionOf(level, line);
    if (line.special == 0)
        return "the line has no special";
    if (action.effect == Effect::Unknown)
        return fmt::format("{} has no special {}", level.profile().portTitle, line.special);
    if (action.effect == Effect::Script)
        return "scripts are not played";
    if (!action.byPlayer.any())
        return action.byMonster.any() ? "only monsters set the line off" : "the line is no trigger";
    if (action.effect == Effect::StopLift || action.effect == Effect::StopCrusher)
        return "the line only stops what another has started";
    if (action.aim == rules::Aim::Behind && !line.back)
        return "no sector is behind the line";
    const Links links(level);
    if (action.aim == rules::Aim::Sectors && links.tagged({TagRef::Kind::Sector, action.tag}).empty())
        return action.tag == 0 ? "the line has no tag" : fmt::format("no sector has tag {}", action.tag);
    if (action.effect == Effect::Teleport || action.effect == Effect::LineTeleport)
        return "the teleport has no destination";
    if (action.effect == Effect::Light)
        return "the light is at that level already";
    if (action.isDoor() || action.effect == Effect::Lift || action.effect == Effect::Floor ||
        action.effect == Effect::Ceiling)
        return "it would move to the height that it has already";
    return {};
}

std::string durationOf(const Trial& trial) {
    const auto repeats = [](const TrialTarget& target) {
        return target.floor.repeats || target.ceiling.repeats || target.light.repeats;
    };
    if (std::ranges::any_of(trial.targets, repeats))
        return ", over and over";
    if (trial.tics <= 1)
        return " at once";
    return fmt::format(" in {:.1f} s", static_cast<double>(trial.tics) / world::kTicsPerSecond);
}

std::string outcomeOf(const Trial& trial, const SectorLevel& level) {
    if (trial.ending != Ending::None)
        return trial.ending == Ending::SecretExit ? "Ends the level by the secret exit" : "Ends the level";
    if (trial.arrival)
        return fmt::format("Teleports to {:.0f}, {:.0f}", trial.arrival->position.x, trial.arrival->position.y);
    if (trial.targets.size() == 1)
        return fmt::format("Sector {}: {}{}", level.sectors().numberOf(trial.targets[0].sector),
                           fmt::join(labelsOf(trial.targets[0]), ", "), durationOf(trial));
    const auto moves = [](const TrialTarget& target) { return target.floor.changes() || target.ceiling.changes(); };
    return fmt::format("{} {} sectors{}", std::ranges::all_of(trial.targets, moves) ? "Moves" : "Changes",
                       trial.targets.size(), durationOf(trial));
}

} // namespace

std::vector<std::string> labelsOf(const TrialTarget& target) {
    std::vector<std::string> labels;
    if (target.ceiling.changes())
        labels.push_back(labelOf("ceiling", target.ceiling));
    if (target.floor.changes())
        labels.push_back(labelOf("floor", target.floor));
    if (target.light.changes())
        labels.push_back(labelOf("light", target.light));
    if (target.newCeilingFlat)
        labels.push_back("ceiling becomes " + flatNameOf(*target.newCeilingFlat));
    if (target.newFloorFlat)
        labels.push_back("floor becomes " + flatNameOf(*target.newFloorFlat));
    return labels;
}

std::string summaryOf(const Trial& trial, const SectorLevel& level) {
    if (!trial.doesAnything()) {
        const std::string why = whyNothingHappens(level, level.lines()[trial.line]);
        return why.empty() ? "Nothing happens." : fmt::format("Nothing happens: {}.", why);
    }
    if (trial.lock.keys() == 0)
        return outcomeOf(trial, level) + '.';
    return fmt::format("{} (locked: {}).", outcomeOf(trial, level), level.profile().lockTitle(trial.lock));
}

} // namespace sw::playtest
