#include "formats/text/version1.h"

#include "level/fields.h"
#include "level/udmf_values.h"

#include <map>

namespace sw::formats {
namespace {

/// A member that is set already was set later, by an edit. An extra stays where it is more exact than its member.
template <class Number>
void liftExtra(Extras& extras, std::string_view key, Number& member) {
    const std::string* text = extras.find(key);
    const std::optional<double> value = text ? udmfNumber(*text) : std::nullopt;
    if (!value)
        return;
    if (member == 0)
        member = narrowed<Number>(*value);
    if (narrowed<Number>(*value) == *value)
        extras = extras.without(key);
}

template <class Record>
void liftAction(Record& record) {
    liftExtra(record.extras, "special", record.special);
    liftExtra(record.extras, "id", record.tag);
    for (std::size_t index = 0; index < kArgumentKeys.size(); ++index)
        liftExtra(record.extras, kArgumentKeys[index], record.arguments[index]);
}

void lift(Sector& sector) {
    liftExtra(sector.extras, "special", sector.special);
}

void lift(Linedef& line) {
    // These were pasted from a map with Doom's specials, and never did anything here.
    line.extras = line.extras.withNumber("user_doom_special", std::exchange(line.special, 0))
                      .withNumber("user_doom_tag", std::exchange(line.tag, 0));
    liftAction(line);
}

void lift(Thing& thing) {
    liftExtra(thing.extras, "height", thing.height);
    liftAction(thing);
}

template <class Record>
void liftAll(Table<Record>& table) {
    for (const Table<Record> stored = table; const auto& entry : stored)
        lift(table.modify(entry.first));
}

/// What stood for a long name in a material, such as "tex~4F2A".
DoomName version1NameOf(std::string_view name) {
    std::uint32_t hash = 0;
    for (const unsigned char letter : name)
        hash = hash * 16'777'619 + letter;
    std::string brief = std::string(name.substr(0, 3)) + '~';
    constexpr std::uint32_t kFourDigits = 1'679'609; // The largest prime that four digits in base 36 hold.
    for (hash %= kFourDigits; brief.size() < DoomName{}.size(); hash /= 36)
        brief += "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[hash % 36];
    return doomName(brief);
}

/// Calls `visit` with each material of the level, its key and the extras of its record.
void visitMaterials(Records& records, const auto& visit) {
    for (const Table<Sidedef> stored = records.sides; const auto& entry : stored) {
        Sidedef& side = records.sides.modify(entry.first);
        visit(side.upper, "texturetop", side.extras);
        visit(side.middle, "texturemiddle", side.extras);
        visit(side.lower, "texturebottom", side.extras);
    }
    for (const Table<Sector> stored = records.sectors; const auto& entry : stored) {
        Sector& sector = records.sectors.modify(entry.first);
        visit(sector.floorMaterial, "texturefloor", sector.extras);
        visit(sector.ceilingMaterial, "textureceiling", sector.extras);
    }
}

/// Edits copied the short name to surfaces without the extra, where it still stood for the long one.
void liftLongNames(Records& records) {
    std::map<DoomName, Material> longNames;
    visitMaterials(records, [&](Material& material, std::string_view key, Extras& extras) {
        const std::string* kept = extras.find(key);
        const std::optional<std::string> name = kept ? udmfString(*kept) : std::nullopt;
        if (!name)
            return;
        longNames.try_emplace(version1NameOf(*name), Material::textureNamed(*name));
        if (material == Material::texture(version1NameOf(*name)))
            material = Material::textureNamed(*name);
        extras = extras.without(key);
    });
    visitMaterials(records, [&](Material& material, std::string_view /*key*/, Extras& /*extras*/) {
        if (const auto known = longNames.find(material.nameInWad(Surface::Wall)); known != longNames.end())
            material = known->second;
    });
}

} // namespace

void liftVersion1(Records& records) {
    if (records.dialect->format == MapFormat::Udmf)
        liftLongNames(records);
    if (!records.dialect->hasHexenSpecials())
        return;
    liftAll(records.sectors);
    liftAll(records.lines);
    liftAll(records.things);
}

} // namespace sw::formats
