#include "edit/convert.h"

#include "edit/conversion_steps.h"
#include "level/actions.h"
#include "level/field_values.h"
#include "level/letters.h"
#include "level/target.h"
#include "level/udmf_values.h"

#include <fmt/format.h>

#include <algorithm>

namespace sw::edit {
namespace {

bool portPlays(const Target& target, const std::string& port, MapFormat format) {
    return target.library->plays(port, target.game) &&
           target.library->settings({target.game, port}).has("formats", toLower(nameOf(format)));
}

/// With its game and port spelled out.
Dialect explicitDialect(const SectorLevel& level) {
    Dialect dialect = level.dialect();
    dialect.target.game = level.profile().choice.game;
    dialect.target.port = level.profile().choice.port;
    return dialect;
}

/// A guessed port is no limit: it is guessed anew from the result.
Dialect withFullestGuess(Dialect dialect) {
    if (!dialect.target.portTold)
        dialect.target.port = kFullestPort;
    return dialect;
}

Result<Dialect> destinationOf(const SectorLevel& level, MapFormat format) {
    Dialect to = explicitDialect(level);
    const Target& target = to.target;
    const profile::Settings game = target.library->settings({target.game, ""});
    if (format == MapFormat::Doom && !game.has("formats", "doom"))
        return refused("{} has no maps in the Doom format", level.profile().gameTitle);
    const bool played = portPlays(target, target.port, format);
    if (target.portTold && !played) {
        std::vector<std::string> ports;
        for (const profile::Library::Item& port : target.library->ports())
            if (portPlays(target, port.name, format))
                ports.push_back(port.name);
        return refused("the port {} plays no {} maps of {}; those that do: {}", target.port, nameOf(format),
                       level.profile().gameTitle, fmt::join(ports, ", "));
    }
    // The game's namespace holds any port's specials with tags as they are.
    const bool portsOwn = played && (target.portTold || to.format != MapFormat::Doom);
    if (format != MapFormat::Udmf)
        to.udmfNamespace.clear();
    else if (to.format != MapFormat::Udmf || target.portTold)
        to.udmfNamespace = (portsOwn ? target.library->settings({target.game, target.port}) : game).text("namespace");
    to.format = format;
    return withFullestGuess(std::move(to));
}

bool isSameDialect(const Dialect& one, const Dialect& other) {
    return one.format == other.format && toLower(one.udmfNamespace) == toLower(other.udmfNamespace);
}

/// Whether the record means the same without it.
template <class Record>
bool isIdleKey(const Record& record, const Extras::Entry& entry, const Dialect& dialect,
               const profile::Profile& profile) {
    const profile::Field* field = profile.field(kindOf<Record>(), entry.key);
    if (!field)
        return entry.key == kFormerSpecialKey || udmfBoolean(entry.value) == false || udmfNumber(entry.value) == 0.0;
    Record without = record;
    without.extras = record.extras.without(entry.key);
    return valueOf(without, *field, dialect) == valueOf(record, *field, dialect);
}

/// A binary format holds no keys. UDMF keeps them all, though its port may ignore some. `udmf` tells what they mean.
template <class Record>
void settleKeys(Table<Record>& table, Losses& losses, const Dialect& udmf, const Dialect& to) {
    const profile::Profile& meanings = udmf.profile();
    const profile::Profile& target = to.profile();
    changeEach(table, [&](Id<Record> id, Record& record) {
        for (const Extras::Entry& entry : record.extras.entries()) {
            const bool kept = to.format == MapFormat::Udmf;
            if ((kept && (entry.key.starts_with("user_") || target.field(kindOf<Record>(), entry.key))) ||
                isIdleKey(record, entry, udmf, meanings))
                continue;
            if (kept)
                losses.add(id, fmt::format("keys that {} ignores stay, to no effect", target.portTitle), entry.key);
            else if (entry.key == kFormerDoomFlagsKey || entry.key == kFormerHexenFlagsKey)
                losses.add(id, "flag bits that mean nothing were left out");
            else
                losses.add(id, "values that only UDMF can hold were left out", entry.key);
        }
        if (to.format != MapFormat::Udmf)
            record.extras = {};
    });
}

template <class Record>
void cutLongNames(Table<Record>& table, Losses& losses, std::initializer_list<Material Record::*> materials) {
    changeEach(table, [&](Id<Record> id, Record& record) {
        for (const auto member : materials) {
            if (const LongName* name = (record.*member).longName()) {
                losses.add(id, "names were cut to eight characters", name->text);
                record.*member = Material::texture(name->cut);
            }
        }
    });
}

/// Numbers that stay as they are, and that the new format or port makes nothing of.
void reportUnknownNumbers(Conversion& map, const Dialect& from) {
    const profile::Profile& source = from.profile();
    const profile::Profile& target = map.dialect().profile();
    // A told port is the source's too, so it cannot tell what the source's own namespace knew.
    const bool portChanged = from.target.portTold && from.format == MapFormat::Udmf;
    const std::string what = fmt::format("that {} lacks in this format stay, to no effect", target.portTitle);
    const auto check = [&](auto id, std::string_view kind, int number, bool known, bool wasKnown) {
        if (number != 0 && !known && (wasKnown || portChanged))
            map.losses.add(id, fmt::format("{} {}", kind, what), std::to_string(number));
    };
    for (const auto& [id, line] : map.records.lines)
        check(id, "specials", line.special, target.special(line.special), source.special(line.special));
    for (const auto& [id, sector] : map.records.sectors)
        check(id, "sector types", sector.special, target.knowsSectorType(sector.special),
              source.knowsSectorType(sector.special));
    for (const auto& [id, thing] : map.records.things) {
        check(id, "specials", thing.special, target.special(thing.special), source.special(thing.special));
        check(id, "thing types", thing.type, target.things.find(thing.type) || !source.things.find(thing.type), true);
    }
}

/// The writer rounds them, and mends what that does to the lines.
void reportFractions(Conversion& map) {
    const auto report = [&](const auto& table) {
        for (const auto& [id, record] : table)
            if (record.at.x % kUnit != 0 || record.at.y % kUnit != 0)
                map.losses.add(id, "places are rounded to whole units in a WAD");
    };
    report(map.records.vertices);
    report(map.records.things);
}

/// Editors number each block in a comment, which says nothing.
bool hasRemarks(std::string_view textmap) {
    for (std::size_t at = textmap.find("//"); at != std::string_view::npos; at = textmap.find("//", at + 2))
        if (const std::size_t next = textmap.find_first_not_of("/#0123456789 \t\r", at);
            next < textmap.size() && textmap[next] != '\n')
            return true;
    return textmap.find("/*") != std::string_view::npos;
}

/// What the map holds besides its records.
void settleDialect(Conversion& map, const SectorLevel& source) {
    Dialect dialect = map.dialect();
    const bool scripted = hasScripts(source);
    const auto isNamed = [](const Dialect::Lump& lump, std::string_view name) {
        return normalised(lump.name) == doomName(name);
    };
    std::erase_if(dialect.lumps, [&](const Dialect::Lump& lump) {
        const bool ofScripts = isNamed(lump, "BEHAVIOR") || isNamed(lump, "SCRIPTS");
        if (lump.name == DoomName{} || dialect.format == MapFormat::Udmf ||
            (dialect.format == MapFormat::Hexen && ofScripts))
            return false;
        if (isNamed(lump, "BEHAVIOR") ? scripted : !lump.data.empty())
            map.losses.addOfMap(fmt::format("its {} lump was left out", toString(lump.name)));
        return true;
    });
    if (dialect.format == MapFormat::Hexen &&
        std::ranges::none_of(dialect.lumps, [&](const auto& lump) { return isNamed(lump, "BEHAVIOR"); })) {
        const auto first =
            std::ranges::find_if(dialect.lumps, [](const auto& lump) { return lump.name != DoomName{}; });
        dialect.lumps.insert(first, {doomName("BEHAVIOR"), std::string(kEmptyBehavior)});
    }
    if (dialect.format != MapFormat::Udmf) {
        if (!dialect.globals.empty() || !dialect.blocks.empty())
            map.losses.addOfMap("its global keys and blocks of other kinds were left out");
        if (hasRemarks(map.records.spelling->textmap))
            map.losses.addOfMap("the comments in its text were left out");
        dialect.globals = {};
        dialect.blocks.clear();
        map.records.spelling = Records().spelling;
    }
    map.records.dialect = std::make_shared<const Dialect>(std::move(dialect));
}

Converted convertTo(const SectorLevel& source, const Dialect& to) {
    const Dialect from = explicitDialect(source);
    Conversion map{source.records(), Losses(source)};
    map.records.dialect = std::make_shared<const Dialect>(from);
    if (from.format == MapFormat::Hexen)
        unpackHexenLines(map);
    if (from.format != MapFormat::Udmf)
        carryFlags(map, inUdmf(from));
    if (from.hasHexenSpecials() != to.hasHexenSpecials()) {
        translateSpecials(map, to);
        carryFlags(map, inUdmf(to));
    }
    if (to.format == MapFormat::Hexen)
        packHexenLines(map, to);
    carryFlags(map, to);

    const Dialect meanings = inUdmf(from.hasHexenSpecials() ? from : to);
    Records& records = map.records;
    std::apply([&](auto&... tables) { (settleKeys(tables, map.losses, meanings, to), ...); },
               std::tie(records.vertices, records.lines, records.sides, records.sectors, records.things));
    reportUnknownNumbers(map, from);
    if (from.format == MapFormat::Udmf && to.format != MapFormat::Udmf) {
        cutLongNames(records.sides, map.losses, {&Sidedef::upper, &Sidedef::middle, &Sidedef::lower});
        cutLongNames(records.sectors, map.losses, {&Sector::floorMaterial, &Sector::ceilingMaterial});
        reportFractions(map);
    }
    settleDialect(map, source);
    return {{source.with(std::move(map.records))}, map.losses.lines()};
}

} // namespace

Dialect inUdmf(Dialect dialect) {
    if (dialect.format != MapFormat::Udmf)
        dialect.udmfNamespace = dialect.hasHexenSpecials() ? "zdoom" : "doom";
    dialect.format = MapFormat::Udmf;
    return dialect;
}

Result<Converted> convert(const Level& level, MapFormat format) {
    const SectorLevel source = level.asSectors();
    const Result<Dialect> to = destinationOf(source, format);
    if (!to)
        return failure(to);
    if (isSameDialect(source.dialect(), *to))
        return Converted{level};
    Converted converted = convertTo(source, *to);
    converted.level = {withGuess(converted.level.asSectors(), *to->target.library, {level.name, to->target.game}),
                       level.name};
    converted.hasGamesNamespace = format == MapFormat::Udmf && !to->hasHexenSpecials();
    if (level.maze())
        converted.losses.emplace_back("the maze became sectors, and any tunnels were walled up");
    return converted;
}

std::vector<MapFormat> formatsPlayed(const profile::Library& library, const std::string& game,
                                     const std::string& port) {
    std::vector formats{MapFormat::Doom, MapFormat::Hexen, MapFormat::Udmf};
    std::erase_if(formats, [&](MapFormat format) {
        return !portPlays({&library, game}, port, format) ||
               (format == MapFormat::Doom && !library.settings({game, ""}).has("formats", "doom"));
    });
    return formats;
}

Converted convertLike(const SectorLevel& clip, const SectorLevel& model) {
    if (isSameDialect(clip.dialect(), model.dialect()))
        return {{clip}};
    Dialect to = withFullestGuess(explicitDialect(model));
    to.lumps.clear();
    to.globals = {};
    to.blocks.clear();
    return convertTo(clip, to);
}

} // namespace sw::edit
