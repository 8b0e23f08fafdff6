#include "edit/conversion_steps.h"
#include "edit/special_search.h"
#include "edit/specials.h"
#include "level/actions.h"
#include "level/udmf_values.h"

#include <fmt/format.h>

#include <algorithm>

namespace sw::edit {
namespace {

using ArgumentType = profile::Argument::Type;

/// UDMF's keys for each value of the Hexen format's trigger.
constexpr std::array<std::array<std::string_view, 2>, 8> kActivationKeys{{{"playercross"},
                                                                          {"playeruse"},
                                                                          {"monstercross"},
                                                                          {"impact"},
                                                                          {"playerpush"},
                                                                          {"missilecross"},
                                                                          {"playeruse", "passuse"},
                                                                          {"impact", "missilecross"}}};
constexpr int kByteValues = kLargestByte + 1;

bool isSet(const Extras& extras, std::string_view key) {
    const std::string* value = extras.find(key);
    return value && udmfBoolean(*value).value_or(false);
}

/// Moves a line's id from its arguments to its own field, and the high byte of its tag to the rest of that.
void unpackId(const profile::Profile& profile, LineId id, Linedef& line, Losses& losses) {
    const rules::Action action = profile.action(line.special, line.arguments);
    line.tag = static_cast<std::uint16_t>(action.lineId);
    const std::span<const profile::Argument> arguments = argumentsOfSpecial(profile, line.special);
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        profile::Arguments cleared = line.arguments;
        cleared[index] = 0;
        const rules::Action without = profile.action(line.special, cleared);
        const bool givesFlags = arguments[index].type == ArgumentType::Flags && line.arguments[index] != 0 &&
                                (action.effect == rules::Effect::LineId || action.effect == rules::Effect::Translucent);
        const bool isHighByte = index > 0 && action.tag > kLargestByte && without.tag == action.tag % kByteValues;
        const bool onlyGivesId =
            without.tag == action.tag && without.lineId != profile.action(line.special, line.arguments).lineId;
        if (givesFlags)
            losses.add(id, "line flags in a special's arguments were left out", std::to_string(line.special));
        if (givesFlags || isHighByte || onlyGivesId)
            line.arguments = cleared;
        if (isHighByte)
            line.arguments[0] = action.tag;
    }
    if (action.effect == rules::Effect::LineId) {
        line.special = 0;
        line.arguments = {};
    }
}

/// Puts a line's id into the arguments of its special, or gives it a special for that. False if there is no room.
bool packId(const profile::Profile& profile, Linedef& line) {
    const int lineId = std::exchange(line.tag, 0);
    Call call{line.special, line.arguments};
    if (call.special == 0 && lineId != 0) {
        const auto rows = profile.specials.all();
        const auto setter = std::ranges::find_if(rows, [&](const profile::Special& row) {
            return profile.action(row.number, {}).effect == rules::Effect::LineId;
        });
        call = {setter == rows.end() ? 0 : setter->number};
    }
    rules::Action wanted = profile.action(call.special, call.arguments);
    if (wanted.lineId == lineId)
        return true;
    wanted.lineId = lineId;
    // The last argument may be the high byte.
    for (std::size_t index = 0; index < call.arguments.size(); ++index) {
        profile::Arguments tried = call.arguments;
        tried[index] = lineId % kByteValues;
        if (lineId > kLargestByte)
            tried.back() = lineId / kByteValues;
        if (profile.action(call.special, tried) == wanted) {
            line.special = static_cast<std::uint16_t>(call.special);
            line.arguments = tried;
            return true;
        }
    }
    return false;
}

/// False if the format cannot say all of them.
bool packTriggers(Linedef& line, const rules::Action& action, unsigned bits) {
    Linedef packed;
    const bool whole = setTriggers(packed, action, MapFormat::Hexen);
    int activation = profile::bitsOf(packed.flags, bits);
    std::ptrdiff_t mostKeys = 0;
    for (std::size_t value = 0; value < kActivationKeys.size(); ++value) {
        const auto& keys = kActivationKeys[value];
        const std::ptrdiff_t set = std::ranges::count_if(keys, [&](auto key) { return isSet(line.extras, key); });
        if (set > mostKeys && set == (keys[1].empty() ? 1 : 2)) {
            mostKeys = set;
            activation = static_cast<int>(value);
        }
    }
    const bool repeats = isSet(line.extras, "repeatspecial");
    const bool monsters = isSet(line.extras, "monsteractivate") || (action.byPlayer.any() && action.byMonster.any());
    if (!line.extras.empty()) {
        setTriggers(line, {.repeats = repeats}, MapFormat::Udmf);
        line.extras = line.extras.without(kActivationKeys[activation][1]);
    }
    if (monsters)
        line.extras = line.extras.with("monsteractivate", "true");
    line.flags = static_cast<std::uint16_t>(profile::withBits(line.flags, bits, activation));
    return whole;
}

/// Gives the tags that are too large for an argument numbers that are free, for as long as there are any.
template <class Record>
void renumberTags(Conversion& map, Table<Record>& tagged, ArgumentType type, std::span<const int> fixed) {
    const profile::Profile& profile = map.dialect().profile();
    const auto forEachArgument = [&](const auto& visit) {
        const auto ofRecord = [&](auto /*id*/, auto& record) {
            const std::span<const profile::Argument> arguments = argumentsOfSpecial(profile, record.special);
            for (std::size_t index = 0; index < arguments.size(); ++index)
                if (arguments[index].type == type)
                    visit(record.arguments[index]);
        };
        changeEach(map.records.lines, ofRecord);
        changeEach(map.records.things, ofRecord);
    };
    std::set<int> named;
    forEachArgument([&](int tag) { named.insert(tag); });
    std::set<int> taken = named;
    for (const auto& entry : tagged)
        taken.insert(entry.second.tag);

    std::map<int, int> renumbered;
    int spare = 1;
    for (const int tag : named) {
        while (taken.contains(spare))
            ++spare;
        if (tag > kLargestByte && spare <= kLargestByte && std::ranges::count(fixed, tag) == 0)
            renumbered[tag] = spare++;
    }
    const auto renumber = [&](auto& tag) {
        if (const auto found = renumbered.find(tag); found != renumbered.end())
            tag = static_cast<std::uint16_t>(found->second);
    };
    forEachArgument(renumber);
    changeEach(tagged, [&](Id<Record> id, Record& record) {
        if (renumbered.contains(record.tag))
            map.losses.add(id, "tags above 255 were renumbered",
                           fmt::format("{} to {}", record.tag, renumbered[record.tag]));
        renumber(record.tag);
    });
}

/// Where the special or an argument is too large, or a key gives the lock, takes another special that does the same.
template <class Record>
void fitSpecial(Id<Record> id, Record& record, const rules::Action& action, const SpecialSearch& search,
                Conversion& map) {
    const auto fits = [](const Call& call) {
        return fitsByte(call.special) && std::ranges::all_of(call.arguments, fitsByte);
    };
    const Call call{record.special, record.arguments};
    const bool lockedByKey = call.special != 0 && record.extras.number("locknumber") != 0;
    if (fits(call) && !lockedByKey)
        return;
    if (call.special == 0) {
        for (std::int32_t& argument : record.arguments)
            argument = std::clamp(argument, 0, kLargestByte);
        return map.losses.add(id, "arguments were cut to the range from 0 to 255");
    }
    Counterpart found = search.bind(action);
    if (fits(call) && found.likeness != Likeness::Same)
        return;
    if (found.likeness == Likeness::None || !fits(found.call)) {
        found = {};
        map.losses.add(id, "specials whose number, tag or argument does not fit a byte were removed",
                       std::to_string(call.special));
    } else if (found.likeness == Likeness::Near || untoldArguments(map.dialect().profile(), call) > 0) {
        map.losses.add(id, kNearSpecials, fmt::format("{} to {}", call.special, found.call.special));
    }
    record.special = static_cast<std::uint16_t>(found.call.special);
    record.arguments = found.call.arguments;
    record.extras = record.extras.without("locknumber");
}

} // namespace

unsigned activationBits(const Dialect& dialect) {
    const profile::Field* field = dialect.profile().field(profile::RecordKind::Linedef, "activation");
    return field ? field->bits : 0;
}

void unpackHexenLines(Conversion& map) {
    const profile::Profile& profile = map.dialect().profile();
    const unsigned bits = activationBits(map.dialect());
    changeEach(map.records.lines, [&](LineId id, Linedef& line) {
        unpackId(profile, id, line, map.losses);
        const int activation = profile::bitsOf(line.flags, bits);
        for (const std::string_view key : kActivationKeys[activation])
            if (!key.empty() && (line.special != 0 || activation != 0))
                line.extras = line.extras.with(key, "true");
    });
}

void packHexenLines(Conversion& map, const Dialect& to) {
    const SectorLevel meanings = map.meanings();
    // Scripts name tags too, and cannot be changed.
    const bool scripted = hasScripts(meanings);
    if (!scripted) {
        renumberTags(map, map.records.sectors, ArgumentType::SectorTag, meanings.profile().bossTags);
        renumberTags(map, map.records.lines, ArgumentType::LineTag, {});
        renumberTags(map, map.records.things, ArgumentType::ThingTag, {});
    }
    const profile::Profile& target = to.profile();
    const SpecialSearch search(to.target.library->profile({target.choice.game, target.choice.port}), target);
    const std::vector<int> named = namedLines(map);
    const unsigned bits = activationBits(to);
    changeEach(map.records.lines, [&](LineId id, Linedef& line) {
        const rules::Action action = actionOf(meanings, line);
        const bool neverSetOff = !action.byPlayer.any() && !action.byMonster.any();
        if (neverSetOff && isToldByAction(action.effect) && action.effect != rules::Effect::Translucent) {
            map.losses.add(id, "specials that nothing sets off were removed, since crossing would",
                           std::to_string(line.special));
            line.special = 0;
            line.arguments = {};
        }
        fitSpecial(id, line, action, search, map);
        if (const int lineId = line.tag;
            !packId(target, line) && (scripted || std::ranges::binary_search(named, lineId)))
            map.losses.add(id, "line tags for which the line's special has no room were left out",
                           std::to_string(lineId));
        if (!packTriggers(line, action, bits))
            map.losses.add(id, "lines with several triggers kept only one");
    });
    changeEach(map.records.things,
               [&](ThingId id, Thing& thing) { fitSpecial(id, thing, actionOf(meanings, thing), search, map); });
}

} // namespace sw::edit
