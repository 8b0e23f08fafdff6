#include "check/checks.h"
#include "check/engine_faults/engine.h"
#include "check/engine_faults/joined_sectors.h"
#include "check/standing.h"
#include "edit/properties.h"
#include "level/links.h"

namespace sw::check {
namespace {

using LinesByTag = std::map<TagRef, std::vector<LineId>>;

/// Only where there is no doubt about the sector.
std::optional<Fix> destinationFix(const SectorLevel& level, std::span<const SectorId> sectors) {
    const profile::ThingType* type = level.profile().teleportDestination();
    if (!type || sectors.size() != 1 || level.edgesOf(sectors[0]).empty())
        return std::nullopt;
    const auto place = freePlaceNear(level, boxOf(level, sectors[0]).centre().rounded(), doom::kPlayerRadius);
    if (!place || level.sectorAt(*place) != sectors[0])
        return std::nullopt;
    return Fix{"Place a destination", [place, number = type->number](const SectorLevel& now) {
                   return edit::placeThing(now, {.at = place, .type = number});
               }};
}

/// What must exist for the action to do anything.
std::optional<TagRef> targetOf(const SectorLevel& level, const rules::Action& action) {
    using Kind = TagRef::Kind;
    // What works from the start is harmless without a tag, and with arguments a tag of 0 often means the activator.
    const bool setOff = action.byPlayer.any() || action.byMonster.any();
    if (action.tag == 0 && (!setOff || (level.hasHexenSpecials() && action.effect != rules::Effect::Teleport)))
        return std::nullopt;
    if (action.aim == rules::Aim::Sectors)
        return TagRef{Kind::Sector, action.tag};
    if (action.aim == rules::Aim::Lines)
        return TagRef{Kind::Line, action.tag};
    if (action.aim != rules::Aim::Things || action.effect != rules::Effect::Teleport)
        return std::nullopt;
    // A script can give a thing its tag.
    if (action.tag != 0)
        return hasScripts(level) ? std::nullopt : std::optional(TagRef{Kind::Thing, action.tag});
    return TagRef{Kind::Sector, action.within};
}

std::string nothingHas(const SectorLevel& level, TagRef tag) {
    constexpr std::array kKinds{"sector", "line", "thing"};
    if (tag.tag != 0)
        return fmt::format("no {} has tag {}", kKinds[static_cast<std::size_t>(tag.kind)], tag.tag);
    return level.hasHexenSpecials() || tag.kind != TagRef::Kind::Sector
               ? "a special has no tag to act on"
               : "a special with no tag acts on every sector that has none";
}

bool anyFacesPlay(const SectorLevel& level, const std::vector<LineId>& lines) {
    const std::vector<bool> joined = sectorsJoinedToPlay(level);
    return std::ranges::any_of(lines, [&](LineId line) {
        const SectorId sector = level.sectorOf({line});
        return sector && joined[sector.value];
    });
}

Problem doorsOnWalls(const Engine& engine, const std::vector<LineId>& lines) {
    const Harm harm = engine.harmOf(Weakness::DoorOnWall);
    std::string cause = "a door is pushed where no sector is behind the line";
    if (harm != Harm::None)
        cause += engine.outcomeOf(harm);
    Severity severity = engine.severityOf(harm);
    if (severity == Severity::Error && !anyFacesPlay(engine.level, lines))
        severity = Severity::Warning;
    Problem problem = problemAbout(engine.level, lines, severity, "no-target", cause);
    problem.fix = specialRemoval(lines);
    return problem;
}

} // namespace

void checkTargets(const Engine& engine, Problems& problems) {
    const SectorLevel& level = engine.level;
    const Links links(level);
    LinesByTag aimless;
    LinesByTag leadingNowhere;
    std::vector<LineId> backless;
    std::vector<LineId> untriggered;
    for (const auto& [id, line] : level.lines()) {
        const rules::Action action = actionOf(level, line);
        const bool setOff = action.byPlayer.any() || action.byMonster.any();
        const bool needsTrigger =
            action.isDoor() || action.effect == rules::Effect::Exit || action.effect == rules::Effect::Lift;
        if (needsTrigger && !setOff)
            untriggered.push_back(id);
        else if (action.aim == rules::Aim::Behind && setOff && !line.back)
            backless.push_back(id);
        const std::optional<TagRef> target = targetOf(level, action);
        if (target && links.tagged(*target).empty())
            aimless[*target].push_back(id);
        else if (target && action.effect == rules::Effect::Teleport && links.destinationsOf(action).empty())
            leadingNowhere[{TagRef::Kind::Sector, action.aim == rules::Aim::Things ? action.within : action.tag}]
                .push_back(id);
    }
    const auto warn = [&](std::string_view kind, const std::string& cause, const std::vector<LineId>& lines) {
        problems.push_back(problemAbout(level, lines, Severity::Warning, kind, cause));
    };
    for (const auto& [tag, lines] : aimless)
        warn("no-target", nothingHas(level, tag), lines);
    if (!backless.empty())
        problems.push_back(doorsOnWalls(engine, backless));
    if (!untriggered.empty())
        warn("no-trigger", "a door, a lift or an exit has no flag that says what sets it off", untriggered);
    for (const auto& [tag, lines] : leadingNowhere) {
        warn("no-destination", fmt::format("no sector with tag {} holds a teleport destination", tag.tag), lines);
        if (!level.hasHexenSpecials())
            problems.back().fix = destinationFix(level, links.tagged(tag).sectors);
    }
}

} // namespace sw::check
