#include "edit/field_search.h"

#include "edit/field_edits.h"
#include "level/letters.h"
#include "level/sort_unique.h"
#include "level/udmf_values.h"

#include <fmt/format.h>

#include <compare>

namespace sw::edit {
namespace {

bool sameValue(const FieldValue& value, const FieldValue& sought, const profile::Field& field,
               const SectorLevel& level) {
    if (!std::holds_alternative<Material>(value) || !std::holds_alternative<Material>(sought))
        return value == sought;
    const Surface surface = field.type == profile::Field::Type::Flat ? Surface::Flat : Surface::Wall;
    return isMatch(std::get<Material>(value), std::get<Material>(sought), surface, level.profile());
}

bool meets(const FieldValue& value, const Condition& condition, const profile::Field& field, const SectorLevel& level) {
    const auto* number = std::get_if<double>(&value);
    const auto* limit = std::get_if<double>(&condition.value);
    const std::partial_ordering order = number && limit ? *number <=> *limit : std::partial_ordering::unordered;
    switch (condition.comparison) {
    case Comparison::Equal: return sameValue(value, condition.value, field, level);
    case Comparison::Unequal: return !sameValue(value, condition.value, field, level);
    case Comparison::Less: return std::is_lt(order);
    case Comparison::AtMost: return std::is_lteq(order);
    case Comparison::Greater: return std::is_gt(order);
    case Comparison::AtLeast: break;
    }
    return std::is_gteq(order);
}

/// Calls `use` with the objects of `kind` in which the field meets the condition.
auto withHolders(const SectorLevel& level, profile::RecordKind kind, const profile::Field& field,
                 const Condition& condition, const auto& use) {
    const auto holders = [&](auto objects) {
        std::erase_if(objects, [&](auto object) {
            const auto* record = recordOf(level, object);
            return !record || !meets(valueOf(*record, field, level.dialect()), condition, field, level);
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
    if (field.type == Type::Flag && (word == "set" || word == "clear"))
        return FieldValue(word == "set" ? 1.0 : 0.0);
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

Result<Condition> parseCondition(const profile::Field& field, std::string_view text) {
    // Of "<" and "<=", the longer is the later.
    std::optional<std::size_t> sign;
    for (std::size_t index = 0; index < kComparisonSigns.size(); ++index)
        if (text.starts_with(kComparisonSigns[index]))
            sign = index;
    if (sign) {
        text.remove_prefix(kComparisonSigns[*sign].size());
        text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    }
    const auto comparison = static_cast<Comparison>(sign.value_or(0));
    return parseFieldValue(field, text).and_then([&](const FieldValue& value) -> Result<Condition> {
        if (comparison > Comparison::Unequal && !std::holds_alternative<double>(value))
            return badInput("{} is no number, so it is compared with = or != only", field.label);
        return Condition{value, comparison};
    });
}

Matches findValue(const SectorLevel& level, profile::RecordKind kind, const profile::Field& field,
                  const Condition& condition) {
    return withHolders(level, kind, field, condition, MatchesOf());
}

Result<SectorLevel> replaceValue(const SectorLevel& level, profile::RecordKind kind, const profile::Field& field,
                                 const Condition& condition, const FieldValue& with) {
    return withHolders(level, kind, field, condition, [&]<class Object>(const std::vector<Object>& objects) {
        return changeField<Object>(level, objects, field, [&](const FieldValue&) { return with; });
    });
}

} // namespace sw::edit
