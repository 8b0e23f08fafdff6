#include "edit/conversion_steps.h"
#include "edit/sector_type_search.h"
#include "level/actions.h"
#include "level/sort_unique.h"

#include <fmt/format.h>

#include <algorithm>

namespace sw::edit {
namespace {

constexpr std::string_view kRemovedSpecials = "specials that have no counterpart were removed";

void reportLikeness(Losses& losses, LineId id, int special, const Counterpart& found) {
    if (found.likeness == Likeness::None)
        losses.add(id, kRemovedSpecials, std::to_string(special));
    else if (found.likeness == Likeness::Near)
        losses.add(id, kNearSpecials, fmt::format("{} to {}", special, found.call.special));
}

/// The exact values of fields that now mean something else.
Extras withoutActionKeys(Extras extras) {
    if (extras.empty())
        return extras;
    for (const std::string_view key : kArgumentKeys)
        extras = extras.without(key);
    return extras.without("special").without("id").without(kFormerSpecialKey).without(kIdleSpecialKey);
}

/// The profiles of both kinds of special, and the searches between them.
class Translator {
public:
    /// `udmf` has arguments, and tells what the triggers of such a line are.
    Translator(const profile::Profile& tags, const profile::Profile& arguments, SectorLevel udmf, Conversion& map)
        : tags_(tags), arguments_(arguments), udmf_(std::move(udmf)), losses_(map.losses), named_(namedLines(map)) {}

    void toArguments(LineId id, Linedef& line) {
        const int special = line.special;
        const int tag = line.tag;
        const int ownId = line.extras.number("id");
        line.extras = withoutActionKeys(line.extras);
        if (ownId > 0)
            line.tag = static_cast<std::uint16_t>(ownId);
        if (special == 0)
            return;
        if (doesNothing(special, tag)) {
            line.special = 0;
            if (!arguments_.choice.inUdmf)
                losses_.add(id, "specials that do nothing were removed", std::to_string(special));
        } else {
            reportLikeness(losses_, id, special, giveArguments(line, special, tag));
        }
        const rules::Action action = actionOf(udmf_, line);
        if (action.aim == rules::Aim::Behind && movesUntagged(special, tag) &&
            !tags_.settings.has("untagged", "behind"))
            losses_.add(id, "specials with tag 0 now act on the sector behind their line", std::to_string(special));
        if (arguments_.choice.inUdmf && line.special == 0)
            line.extras = line.extras.withNumber(kIdleSpecialKey, special);
        else if (arguments_.choice.inUdmf && tagFor(line, action).call.special != special)
            line.extras = line.extras.withNumber(kFormerSpecialKey, special);
    }

    void toTags(LineId id, Linedef& line) {
        const rules::Action action = actionOf(udmf_, line);
        Counterpart found{{0, {line.tag}}, Likeness::Same};
        if (const int former = line.extras.number(kFormerSpecialKey); former != 0 && stillFits(line, former))
            found.call.special = former;
        else if (line.special != 0)
            found = tagFor(line, action);
        else if (const int idle = line.extras.number(kIdleSpecialKey); isStorable(idle))
            found.call.special = idle;
        else if (line.arguments != profile::Arguments())
            losses_.add(id, "arguments without a special were left out");
        reportLikeness(losses_, id, line.special, found);
        const int tag = found.likeness == Likeness::None ? line.tag : found.call.arguments[0];
        if (line.tag != tag && line.tag != 0)
            losses_.add(id, "line tags gave way to the tag that the line's special acts on", std::to_string(line.tag));
        else if (line.tag != tag && action.aim != rules::Aim::Lines && std::ranges::binary_search(named_, tag))
            losses_.add(id, "lines are now among those that another line's special names", std::to_string(tag));
        line.special = static_cast<std::uint16_t>(found.call.special);
        line.tag = static_cast<std::uint16_t>(tag);
        line.arguments = {};
        if (!line.extras.empty())
            setTriggers(line, {}, MapFormat::Udmf);
        line.extras = withoutActionKeys(line.extras).without("locknumber");
    }

    void sectorToArguments(SectorId id, Sector& sector) {
        const int type = sector.special;
        translateType(id, sector, true);
        if (arguments_.choice.inUdmf && typeFor(sector.special, false).type != type)
            sector.extras = sector.extras.withNumber(kFormerSpecialKey, type);
    }

    void sectorToTags(SectorId id, Sector& sector) {
        const int former = sector.extras.number(kFormerSpecialKey);
        sector.extras = sector.extras.without(kFormerSpecialKey);
        if (isStorable(former) && typeFor(former, true).type == sector.special)
            sector.special = static_cast<std::uint16_t>(former);
        else
            translateType(id, sector, false);
    }

private:
    static bool isStorable(int number) { return number > 0 && number <= std::numeric_limits<std::uint16_t>::max(); }

    bool movesUntagged(int special, int tag) const {
        const rules::Action action = tags_.action(special, {tag});
        return tag == 0 && action.aim == rules::Aim::Sectors && action.movesSectors();
    }

    bool doesNothing(int special, int tag) const {
        return !tags_.special(special) || (movesUntagged(special, tag) && tags_.settings.has("untagged", "nothing"));
    }

    Counterpart giveArguments(Linedef& line, int special, int tag) {
        const Counterpart found = search_.withArguments(special, tag);
        line.special = static_cast<std::uint16_t>(found.call.special);
        line.arguments = found.call.arguments;
        setTriggers(line, found.call.special == 0 ? rules::Action() : tags_.action(special, {tag}), MapFormat::Udmf);
        return found;
    }

    /// Whether the line is still what that special with its tag would become.
    bool stillFits(const Linedef& line, int former) {
        if (!isStorable(former) || line.special == 0)
            return false;
        Linedef again = line;
        again.extras = again.extras.without("locknumber");
        giveArguments(again, former, line.tag);
        return again == line;
    }

    Counterpart tagFor(const Linedef& line, const rules::Action& action) {
        Call call{line.special, line.arguments};
        // Doom's locked doors are known by the specials that take a lock as an argument.
        if (line.extras.number("locknumber") != 0 && untoldArguments(arguments_, call) == 0)
            if (const Counterpart locked = search_.bind(action); locked.likeness == Likeness::Same)
                call = locked.call;
        auto& answers = answers_[{call, line.tag}];
        const auto known = std::ranges::find(answers, action, &Answer::first);
        if (known != answers.end())
            return known->second;
        return answers.emplace_back(action, search_.withTag(call, action, line.tag)).second;
    }

    SectorTypeCounterpart typeFor(int type, bool fromTags) {
        const auto [known, isNew] = types_.try_emplace({type, fromTags});
        if (isNew)
            known->second = fromTags ? sectorTypeIn(arguments_, tags_, type) : sectorTypeIn(tags_, arguments_, type);
        return known->second;
    }

    void translateType(SectorId id, Sector& sector, bool fromTags) {
        const SectorTypeCounterpart found = typeFor(sector.special, fromTags);
        if (!found.same)
            losses_.add(id, "sector types that have no counterpart became the nearest one",
                        fmt::format("{} to {}", sector.special, found.type));
        sector.special = static_cast<std::uint16_t>(found.type);
    }

    using Answer = std::pair<rules::Action, Counterpart>;

    const profile::Profile& tags_;
    const profile::Profile& arguments_;
    SectorLevel udmf_;
    Losses& losses_;
    std::vector<int> named_;
    SpecialSearch search_{tags_, arguments_};
    std::map<std::pair<Call, int>, std::vector<Answer>> answers_;
    std::map<std::pair<int, bool>, SectorTypeCounterpart> types_;
};

/// Doom's teleports name a sector. One that names a thing is made to name that thing's sector instead, if this leads
/// to no other destination.
void aimTeleportsAtSectors(Conversion& map, const profile::Profile& target) {
    const profile::ThingType* destination = target.teleportDestination();
    const SectorLevel level(map.records);
    std::multimap<int, SectorId> arrivals;
    int lastTag = 0;
    for (const auto& entry : level.things())
        if (destination && entry.second.type == destination->number && level.sectorAt(entry.second.at))
            arrivals.emplace(entry.second.tag, level.sectorAt(entry.second.at));
    std::set<int> taken(target.bossTags.begin(), target.bossTags.end());
    for (const auto& entry : level.sectors())
        taken.insert(entry.second.tag);
    for (const auto& entry : level.lines())
        taken.insert({entry.second.tag, actionOf(level, entry.second).tag});

    changeEach(map.records.lines, [&](LineId /*id*/, Linedef& line) {
        const rules::Action action = actionOf(level, line);
        if (action.effect != rules::Effect::Teleport || action.tag == 0 || arrivals.count(action.tag) != 1)
            return;
        const SectorId sector = arrivals.find(action.tag)->second;
        std::uint16_t& tag = map.records.sectors.modify(sector).tag;
        const auto reached = [&](const auto& arrival) {
            return arrival.second == sector || (tag != 0 && level.sectors()[arrival.second].tag == tag);
        };
        const std::vector<profile::Argument>& arguments = level.profile().special(line.special)->arguments;
        const auto within = std::ranges::find(arguments, profile::Argument::Type::SectorTag, &profile::Argument::type);
        if (within == arguments.end() || std::ranges::count_if(arrivals, reached) != 1)
            return;
        while (tag == 0 && lastTag < std::numeric_limits<std::uint16_t>::max())
            if (!taken.contains(++lastTag))
                tag = static_cast<std::uint16_t>(lastTag);
        for (std::size_t index = 0; index < arguments.size(); ++index)
            if (isTag(arguments[index]))
                line.arguments[index] = &arguments[index] == &*within ? tag : 0;
    });
}

void dropThingActions(ThingId id, Thing& thing, Losses& losses) {
    const auto drop = [&]<class Value>(Value& member, const std::string& name) {
        if (std::exchange(member, {}) != Value())
            losses.add(id, "what Doom's things have no room for was left out", name);
    };
    drop(thing.height, "height");
    drop(thing.tag, "tag");
    drop(thing.special, "special");
    drop(thing.arguments, "arguments");
}

} // namespace

std::vector<int> namedLines(const Conversion& map) {
    const SectorLevel meanings = map.meanings();
    std::vector<int> tags;
    const auto addFrom = [&](const auto& table) {
        for (const auto& entry : table)
            if (const rules::Action action = actionOf(meanings, entry.second); action.aim == rules::Aim::Lines)
                tags.push_back(action.tag);
    };
    addFrom(map.records.lines);
    addFrom(map.records.things);
    std::erase(tags, 0);
    sortUnique(tags);
    return tags;
}

void translateSpecials(Conversion& map, const Dialect& to) {
    const profile::Profile& source = map.dialect().profile();
    if (to.hasHexenSpecials()) {
        Translator translator(source, to.profile(),
                              SectorLevel(Records{.dialect = std::make_shared<const Dialect>(inUdmf(to))}), map);
        changeEach(map.records.lines, [&](LineId id, Linedef& line) { translator.toArguments(id, line); });
        changeEach(map.records.sectors, [&](SectorId id, Sector& sector) { translator.sectorToArguments(id, sector); });
        return;
    }
    aimTeleportsAtSectors(map, to.profile());
    Translator translator(to.profile(), source, map.meanings(), map);
    changeEach(map.records.lines, [&](LineId id, Linedef& line) { translator.toTags(id, line); });
    changeEach(map.records.sectors, [&](SectorId id, Sector& sector) { translator.sectorToTags(id, sector); });
    changeEach(map.records.things, [&](ThingId id, Thing& thing) { dropThingActions(id, thing, map.losses); });
}

} // namespace sw::edit
