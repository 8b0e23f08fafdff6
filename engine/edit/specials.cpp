#include "edit/specials.h"

#include "edit/field_edits.h"
#include "edit/special_search.h"
#include "level/actions.h"

namespace sw::edit {
namespace {

template <class Record>
void startArguments(const profile::Profile& profile, const Record& old, Record& record) {
    const std::span<const profile::Argument> former = argumentsOf(profile, old);
    const std::span<const profile::Argument> types = argumentsOf(profile, record);
    const bool isUnknown = record.special != 0 && !profile.special(record.special);
    if (isUnknown || (former.data() == types.data() && old.special == record.special))
        return;
    record.arguments = {};
    for (std::size_t index = 0; index < std::min(types.size(), record.arguments.size()); ++index) {
        const bool sameTag = isTag(types[index]) && index < former.size() && former[index].type == types[index].type;
        record.arguments[index] = sameTag ? old.arguments[index] : types[index].initial;
    }
}

void giveTrigger(const SectorLevel& level, const Linedef& old, Linedef& line) {
    using rules::Effect;
    rules::Action action = actionOf(level, line);
    const bool worksFromStart = action.effect >= Effect::ScrollWall && action.effect <= Effect::LineId;
    if (action.effect == Effect::None || worksFromStart)
        return;
    // The Hexen format cannot say "nothing": a line without a special has the bits of crossing.
    const bool onlyCrossed = action.byPlayer == rules::Triggers{.cross = true} && !action.byMonster.any();
    const bool neverChosen = level.dialect().format == MapFormat::Hexen && old.special == 0;
    const bool isSetOff = onlyCrossed ? line.back && !neverChosen : action.byPlayer.any() || action.byMonster.any();
    if (isSetOff)
        return;
    const bool isUsed = !line.back || action.isDoor() || action.effect == Effect::Lift;
    action.byPlayer = {.use = isUsed, .cross = !isUsed};
    action.repeats |= action.effect == Effect::DoorCycle || action.effect == Effect::Lift ||
                      action.effect == Effect::Teleport || action.effect == Effect::LineTeleport;
    setTriggers(line, action, level.dialect().format);
}

} // namespace

std::span<const profile::Argument> argumentsOfSpecial(const profile::Profile& profile, int number) {
    const profile::Special* special = profile.choice.withArguments ? profile.special(number) : nullptr;
    return special ? std::span(special->arguments) : std::span<const profile::Argument>();
}

std::span<const profile::Argument> argumentsOf(const profile::Profile& profile, const Linedef& line) {
    return argumentsOfSpecial(profile, line.special);
}

std::span<const profile::Argument> argumentsOf(const profile::Profile& profile, const Thing& thing) {
    const profile::ThingType* type = profile.things.find(thing.type);
    if (profile.choice.withArguments && thing.special == 0 && type)
        return type->arguments;
    return argumentsOfSpecial(profile, thing.special);
}

template <class Record>
Result<SectorLevel> pickEntry(const SectorLevel& level, std::span<const Id<Record>> ids, std::string_view key,
                              int number) {
    Result<SectorLevel> numbered = changeField(level, ids, *level.profile().field(kindOf<Record>(), key),
                                               [=](const FieldValue&) { return static_cast<double>(number); });
    if (!numbered || !level.hasHexenSpecials())
        return numbered;
    Records records = numbered->records();
    for (const Id<Record> id : ids) {
        if constexpr (std::same_as<Record, Linedef>) {
            startArguments(level.profile(), level.lines()[id], records.lines.modify(id));
            giveTrigger(level, level.lines()[id], records.lines.modify(id));
        } else {
            startArguments(level.profile(), level.things()[id], records.things.modify(id));
        }
    }
    return numbered->with(std::move(records));
}

template Result<SectorLevel> pickEntry(const SectorLevel&, std::span<const LineId>, std::string_view, int);
template Result<SectorLevel> pickEntry(const SectorLevel&, std::span<const ThingId>, std::string_view, int);

} // namespace sw::edit
