#include "edit/replace.h"

#include "edit/properties.h"

#include <charconv>

namespace sw::edit {
namespace {

bool sameMaterial(const Material& one, const Material& other) {
    if (one.kind() != Material::Kind::Texture || other.kind() != Material::Kind::Texture)
        return one == other;
    return normalised(one.nameInWad(Surface::Wall)) == normalised(other.nameInWad(Surface::Wall));
}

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
                if (const Sidedef* side = level.sidedef(edge); side && sameMaterial(side->*part, old))
                    edges.push_back(edge);
        if (result)
            result = changeSides(*result, edges, change);
    }
    return result;
}

Result<SectorLevel> replaceFlats(const SectorLevel& level, const Material& old, const Material& with) {
    const auto having = [&](Material Sector::* part) {
        return idsWhere(level.sectors(), [&](const Sector& sector) { return sameMaterial(sector.*part, old); });
    };
    return changeSectors(level, having(&Sector::floorMaterial), {.floorMaterial = with})
        .and_then([&](const SectorLevel& next) {
            return changeSectors(next, having(&Sector::ceilingMaterial), {.ceilingMaterial = with});
        });
}

} // namespace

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
        return badInput("“{}” is no material; a Doom name has one to eight characters", text);
    term.material = own ? *own : Material::texture(normalised(named->nameInWad(Surface::Wall)));

    return term;
}

Matches findAll(const SectorLevel& level, Sought sought, const Term& term) {
    const auto is = [&](const Material& material) { return sameMaterial(material, term.material); };
    const auto shows = [&](SideId id) {
        const Sidedef* side = level.sides().find(id);
        return side && (is(side->upper) || is(side->middle) || is(side->lower));
    };
    const auto lineMatches = [&](const Linedef& line) {
        if (sought == Sought::LineSpecial)
            return line.special == term.number;
        if (sought == Sought::Texture)
            return shows(line.front) || shows(line.back);
        return sought == Sought::Tag && line.tag == term.number;
    };
    const auto sectorMatches = [&](const Sector& sector) {
        if (sought == Sought::Flat)
            return is(sector.floorMaterial) || is(sector.ceilingMaterial);
        if (sought == Sought::SectorType)
            return sector.special == term.number;
        return sought == Sought::Tag && sector.tag == term.number;
    };
    return {idsWhere(level.lines(), lineMatches), idsWhere(level.sectors(), sectorMatches),
            idsWhere(level.things(),
                     [&](const Thing& thing) { return sought == Sought::ThingType && thing.type == term.number; })};
}

Result<SectorLevel> replaceAll(const SectorLevel& level, Sought sought, const Term& old, const Term& with) {
    const Matches found = findAll(level, sought, old);
    switch (sought) {
    case Sought::ThingType: return changeThings(level, found.things, {.type = with.number});
    case Sought::LineSpecial:
        return level.hasHexenSpecials() ? changeActions(level, found.lines, {}, {.special = with.number})
                                        : changeLines(level, found.lines, {.special = with.number});
    case Sought::SectorType: return changeSectors(level, found.sectors, {.special = with.number});
    case Sought::Texture: return replaceTextures(level, old.material, with.material);
    case Sought::Flat: return replaceFlats(level, old.material, with.material);
    case Sought::Tag: break;
    }
    if (level.hasHexenSpecials())
        return refused("this map's specials and scripts name tags in their arguments, which would be left behind");
    return changeLines(level, found.lines, {.tag = with.number}).and_then([&](const SectorLevel& next) {
        return changeSectors(next, found.sectors, {.tag = with.number});
    });
}

} // namespace sw::edit
