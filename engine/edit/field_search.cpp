#include "edit/field_search.h"

#include "edit/field_edits.h"
#include "level/letters.h"
#include "level/sort_unique.h"
#include "level/udmf_values.h"

#include <fmt/format.h>

namespace sw::edit {
namespace {

bool sameValue(const FieldValue& one, const FieldValue& other) {
    if (std::holds_alternative<Material>(one) && std::holds_alternative<Material>(other))
        return sameMaterial(std::get<Material>(one), std::get<Material>(other));
    return one == other;
}

/// Calls `use` with the objects of `kind` in which the field has the value.
auto withHolders(const SectorLevel& level, profile::RecordKind kind, const profile::Field& field,
                 const FieldValue& value, const auto& use) {
    const auto holders = [&](auto objects) {
        std::erase_if(objects, [&](auto object) {
            const auto* record = recordOf(level, object);
            return !record || !sameValue(valueOf(*record, field, level.dialect()), value);
        });
        return use(objects);
    };
    const auto idsIn = []<class Record>(const Table<Record>& table) {
        std::vector<Id<Record>> ids;
        for (const auto& entry : table)
            ids.push_back(entry.first);
        return ids;
    };
    switch (kind) {
    case profile::RecordKind::Vertex: return holders(idsIn(level.vertices()));
    case profile::RecordKind::Linedef: return holders(idsIn(level.lines()));
    case profile::RecordKind::Sector: return holders(idsIn(level.sectors()));
    case profile::RecordKind::Thing: return holders(idsIn(level.things()));
    case profile::RecordKind::Sidedef: break;
    }
    std::vector<HalfEdge> edges;
    for (const auto& entry : level.lines())
        std::ranges::copy(bothSidesOf(entry.first), std::back_inserter(edges));
    return holders(std::move(edges));
}

struct MatchesOf {
    Matches operator()(const std::vector<VertexId>& ids) const { return {.vertices = ids}; }
    Matches operator()(const std::vector<LineId>& ids) const { return {.lines = ids}; }
    Matches operator()(const std::vector<SectorId>& ids) const { return {.sectors = ids}; }
    Matches operator()(const std::vector<ThingId>& ids) const { return {.things = ids}; }
    Matches operator()(const std::vector<HalfEdge>& edges) const {
        Matches matches;
        std::ranges::transform(edges, std::back_inserter(matches.lines), &HalfEdge::line);
        sortUnique(matches.lines);
        return matches;
    }
};

} // namespace

Result<FieldValue> parseFieldValue(const profile::Field& field, std::string_view text) {
    using Type = profile::Field::Type;
    if (field.type == Type::Text)
        return FieldValue(std::string(text));
    if (field.type == Type::Texture || field.type == Type::Flat)
        return parseTerm(Sought::Texture, text).map([](const Term& term) { return FieldValue(term.material); });
    const std::string word = toLower(text);
    const std::vector<std::string> names =
        field.type == Type::Flag ? std::vector<std::string>{"no", "yes"} : field.choices;
    for (std::size_t index = 0; index < names.size(); ++index)
        if (toLower(names[index]) == word)
            return FieldValue(static_cast<double>(index));
    const bool isHex = field.type == Type::Colour && word.starts_with('#') && word.size() == 7;
    if (const std::optional<double> number = udmfNumber(isHex ? "0x" + word.substr(1) : word))
        return FieldValue(*number);
    if (!names.empty())
        return badInput("{} is one of {}, and not “{}”", field.label, fmt::format("{}", fmt::join(names, ", ")), text);
    return badInput("{} takes {}, not “{}”", field.label,
                    field.type == Type::Colour ? "a colour such as #FF8000" : "a number", text);
}

Matches findValue(const SectorLevel& level, profile::RecordKind kind, const profile::Field& field,
                  const FieldValue& value) {
    return withHolders(level, kind, field, value, MatchesOf());
}

Result<SectorLevel> replaceValue(const SectorLevel& level, profile::RecordKind kind, const profile::Field& field,
                                 const FieldValue& old, const FieldValue& with) {
    return withHolders(level, kind, field, old, [&]<class Object>(const std::vector<Object>& objects) {
        return changeField<Object>(level, objects, field, [&](const FieldValue&) { return with; });
    });
}

} // namespace sw::edit
