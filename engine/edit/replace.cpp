#include "edit/replace.h"

#include "edit/field_edits.h"
#include "edit/properties.h"
#include "edit/special_search.h"
#include "edit/specials.h"
#include "level/links.h"
#include "level/stand_ins.h"
#include "level/udmf_values.h"

#include <fmt/format.h>

#include <charconv>

namespace sw::edit {
namespace {

template <class Record, class Test>
std::vector<Id<Record>> idsWhere(const Table<Record>& table, Test test) {
    std::vector<Id<Record>> ids;
    for (const auto& [id, record] : table)
        if (test(record))
            ids.push_back(id);
    return ids;
}

Result<SectorLevel> replaceTextures(const SectorLevel& level, const Material& old, const Material& with) {
    Result<SectorLevel> result = level;
    for (const auto& [part, change] : {std::pair{&Sidedef::upper, SideChange{.upper = with}},
                                       std::pair{&Sidedef::middle, SideChange{.middle = with}},
                                       std::pair{&Sidedef::lower, SideChange{.lower = with}}}) {
        std::vector<HalfEdge> edges;
        for (const auto& entry : level.lines())
            for (const HalfEdge edge : bothSidesOf(entry.first))
                if (const Sidedef* side = level.sidedef(edge);
                    side && isMatch(side->*part, old, Surface::Wall, level.profile()))
                    edges.push_back(edge);
        if (result)
            result = changeSides(*result, edges, change);
    }
    return result;
}

Result<SectorLevel> replaceFlats(const SectorLevel& level, const Material& old, const Material& with) {
    const auto having = [&](Material Sector::* part) {
        return idsWhere(level.sectors(), [&](const Sector& sector) {
            return isMatch(sector.*part, old, Surface::Flat, level.profile());
        });
    };
    return changeSectors(level, having(&Sector::floorMaterial), {.floorMaterial = with})
        .and_then([&](const SectorLevel& next) {
            return changeSectors(next, having(&Sector::ceilingMaterial), {.ceilingMaterial = with});
        });
}

/// The places of the arguments that hold `tag`.
template <class Record>
std::vector<std::size_t> argumentsHolding(const SectorLevel& level, const Record& record, int tag) {
    std::vector<std::size_t> places;
    if constexpr (requires { record.arguments; }) {
        for (std::size_t index = 0; tag != 0 && index < record.arguments.size(); ++index) {
            if (record.arguments[index] != tag)
                continue;
            const std::span<const profile::Argument> types = argumentsOf(level.profile(), record);
            Record without = record;
            without.arguments[index] = 0;
            const bool givesOwnTag = level.dialect().format == MapFormat::Hexen &&
                                     actionOf(level, record).lineId == tag && actionOf(level, without).lineId != tag;
            if (givesOwnTag || (index < types.size() && isTag(types[index])))
                places.push_back(index);
        }
    }
    return places;
}

template <class Record>
bool holdsTag(const SectorLevel& level, const Record& record, int tag) {
    return record.tag == tag || (!record.extras.empty() && std::ranges::count(tagsOf(0, record.extras), tag) > 0) ||
           !argumentsHolding(level, record, tag).empty();
}

template <class Record>
Result<void> retag(const SectorLevel& level, Record& record, int old, int with) {
    std::vector<std::string_view> keys;
    if (record.tag == old)
        keys.emplace_back("id");
    for (const std::size_t index : argumentsHolding(level, record, old))
        keys.push_back(kArgumentKeys[index]);
    for (const std::string_view key : keys)
        if (Result<void> done = setValue(record, *level.profile().field(kindOf<Record>(), key),
                                         static_cast<double>(with), level.dialect());
            !done)
            return done;
    if (std::vector<int> more = tagsOf(0, record.extras); std::ranges::count(more, old) > 0) {
        std::ranges::replace(more, old, with);
        record.extras = record.extras.with("moreids", udmfQuoted(fmt::format("{}", fmt::join(more, " "))));
    }
    return {};
}

Result<SectorLevel> replaceTags(const SectorLevel& level, const Matches& found, int old, int with) {
    if (hasScripts(level))
        return refused("this map's compiled scripts may name the tag, and would be left behind");
    Records records = level.records();
    Result<void> done;
    const auto retagAll = [&](auto& table, const auto& ids) {
        for (const auto id : ids)
            if (done)
                done = retag(level, table.modify(id), old, with);
    };
    retagAll(records.lines, found.lines);
    retagAll(records.sectors, found.sectors);
    retagAll(records.things, found.things);
    return done.map([&] { return level.with(std::move(records)); });
}

template <class Record>
Result<SectorLevel> withSpecialNumber(const SectorLevel& level, const std::vector<Id<Record>>& ids, int number) {
    if (ids.empty())
        return level;
    return changeField<Id<Record>>(level, ids, *level.profile().field(kindOf<Record>(), "special"),
                                   [=](const FieldValue&) { return static_cast<double>(number); });
}

} // namespace

bool isMatch(const Material& material, const Material& sought, Surface surface, const profile::Profile& profile) {
    if (!material || sought.kind() != Material::Kind::Texture)
        return material == sought;
    return withStandIn(material, surface, profile).pictureName(surface) == sought.pictureName(surface);
}

Result<Term> parseTerm(Sought sought, std::string_view text) {
    Term term;
    if (sought != Sought::Texture && sought != Sought::Flat) {
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), term.number);
        if (error != std::errc() || end != text.data() + text.size())
            return badInput("“{}” is not a whole number", text);
        return term;
    }
    const bool capitals = std::ranges::none_of(text, [](char letter) { return letter >= 'a' && letter <= 'z'; });
    const std::optional<Material> own = capitals && !text.starts_with('#') ? std::nullopt : Material::parse(text);
    const std::optional<Material> named = Material::parse(fmt::format("doom:{}", text));
    if (!own && (!named || text.empty()))
        return badInput("“{}” is no material, nor the name of a texture", text);
    term.material = own ? *own : Material::texture(named->pictureName(Surface::Wall));

    return term;
}

Matches findAll(const SectorLevel& level, Sought sought, const Term& term) {
    const Surface surface = sought == Sought::Flat ? Surface::Flat : Surface::Wall;
    const auto is = [&](const Material& material) {
        return isMatch(material, term.material, surface, level.profile());
    };
    const auto shows = [&](SideId id) {
        const Sidedef* side = level.sides().find(id);
        return side && (is(side->upper) || is(side->middle) || is(side->lower));
    };
    const auto lineMatches = [&](const Linedef& line) {
        if (sought == Sought::LineSpecial)
            return line.special == term.number;
        if (sought == Sought::Texture)
            return shows(line.front) || shows(line.back);
        return sought == Sought::Tag && holdsTag(level, line, term.number) &&
               (term.number != 0 || level.dialect().format != MapFormat::Hexen);
    };
    const auto sectorMatches = [&](const Sector& sector) {
        if (sought == Sought::Flat)
            return is(sector.floorMaterial) || is(sector.ceilingMaterial);
        if (sought == Sought::SectorType)
            return sector.special == term.number;
        return sought == Sought::Tag && holdsTag(level, sector, term.number);
    };
    const bool thingsAct = level.hasHexenSpecials() && term.number != 0;
    const auto thingMatches = [&](const Thing& thing) {
        if (sought == Sought::LineSpecial)
            return thingsAct && thing.special == term.number;
        if (sought == Sought::Tag)
            return thingsAct && holdsTag(level, thing, term.number);
        return sought == Sought::ThingType && thing.type == term.number;
    };
    return {idsWhere(level.lines(), lineMatches), idsWhere(level.sectors(), sectorMatches),
            idsWhere(level.things(), thingMatches)};
}

Result<SectorLevel> replaceAll(const SectorLevel& level, Sought sought, const Term& old, const Term& with) {
    const Matches found = findAll(level, sought, old);
    switch (sought) {
    case Sought::ThingType: return changeThings(level, found.things, {.type = with.number});
    case Sought::LineSpecial:
        return withSpecialNumber(level, found.lines, with.number).and_then([&](const SectorLevel& next) {
            return withSpecialNumber(next, found.things, with.number);
        });
    case Sought::SectorType: return changeSectors(level, found.sectors, {.special = with.number});
    case Sought::Texture: return replaceTextures(level, old.material, with.material);
    case Sought::Flat: return replaceFlats(level, old.material, with.material);
    case Sought::Tag: break;
    }
    return replaceTags(level, found, old.number, with.number);
}

} // namespace sw::edit
