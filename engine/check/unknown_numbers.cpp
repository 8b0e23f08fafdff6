#include "check/checks.h"
#include "level/target.h"

#include <map>

namespace sw::check {
namespace {

bool isOfModInFullestPort(const SectorLevel& level, int type) {
    const Target& target = level.dialect().target;
    if (!target.modThings)
        return false;
    profile::Choice choice = level.profile().choice;
    choice.port = kFullestPort;
    const profile::Profile& fullest = target.profileFor(choice);
    return fullest.things.find(type) && !fullest.withoutMod().things.find(type);
}

/// Only warnings, and with no fix, since a patch or a mod may well define the number.
template <class Record, class Unknown>
void reportUnknown(const SectorLevel& level, const Table<Record>& table, std::string_view kind, std::string_view what,
                   Problems& problems, const Unknown& unknownNumberOf) {
    std::map<int, std::vector<Id<Record>>> users;
    for (const auto& [id, record] : table)
        if (const std::optional<int> number = unknownNumberOf(record))
            users[*number].push_back(id);
    for (const auto& [number, ids] : users) {
        const bool isUnread = std::is_same_v<Record, Thing> && isOfModInFullestPort(level, number);
        problems.push_back(
            {Severity::Warning, kind,
             fmt::format("{} has no {} {}{}; see {}", describeTarget(level), what, number,
                         isUnread ? ", as it does not read the lump that defines them" : "", describe(level, ids)),
             boxOf(level, ids), ids});
    }
}

} // namespace

void checkUnknownNumbers(const SectorLevel& level, Problems& problems) {
    const profile::Profile& profile = level.profile();
    const auto unless = [](bool known, int number) { return known ? std::nullopt : std::optional(number); };
    // A thing that is in no skill never appears: editors keep their cameras so.
    reportUnknown(level, level.things(), "unknown-thing", "things of type", problems, [&](const Thing& thing) {
        return unless(profile.things.find(thing.type) || (thing.flags & doom::kAllSkills) == 0, thing.type);
    });
    reportUnknown(level, level.lines(), "unknown-special", "line special", problems, [&](const Linedef& line) {
        return unless(line.special == 0 || profile.special(line.special), line.special);
    });
    reportUnknown(level, level.sectors(), "unknown-sector-type", "sector type", problems, [&](const Sector& sector) {
        return unless(sector.special == 0 || profile.knowsSectorType(sector.special), sector.special);
    });
}

} // namespace sw::check
