#include "operations/fields.h"

#include "edit/field_edits.h"
#include "level/letters.h"
#include "level/target.h"

#include <fmt/format.h>

namespace sw::operations {
namespace {

using FieldType = profile::Field::Type;

Result<FieldValue> valueOfText(const profile::Field& field, const std::string& text) {
    constexpr std::string_view kDoomPrefix = "doom:";
    const std::optional<Material> material = Material::parse(text);
    switch (field.type) {
    case FieldType::Text: return text;
    case FieldType::Texture:
    case FieldType::Flat:
        if (material && !material->longName())
            return *material;
        if (text.starts_with(kDoomPrefix) && text.size() > kDoomPrefix.size()) // A long name keeps its UTF-8.
            return text.substr(kDoomPrefix.size());
        return refused(R"("{}" takes a material, such as "brick" or "doom:STARTAN3")", field.key);
    case FieldType::Colour:
        if (material && material->kind() == Material::Kind::Custom)
            return static_cast<double>(std::stoi(material->text().substr(1), nullptr, 16));
        return refused(R"("{}" takes a number, or a colour such as "#ff8000")", field.key);
    case FieldType::Choice:
        for (std::size_t index = 0; index < field.choices.size(); ++index)
            if (toLower(field.choices[index]) == toLower(text))
                return static_cast<double>(index);
        return refused(R"("{}" takes a number, or one of: {})", field.key, fmt::join(field.choices, ", "));
    case FieldType::Flag: return refused(R"("{}" takes true or false)", field.key);
    default: return refused(R"("{}" takes a number)", field.key);
    }
}

} // namespace

Result<FieldValue> valueFor(const profile::Field& field, const KeyedValues::Value& value) {
    if (const auto* ready = std::get_if<FieldValue>(&value))
        return *ready;
    if (const auto* text = std::get_if<std::string>(&value))
        return valueOfText(field, *text);
    if (const auto* number = std::get_if<double>(&value))
        return *number;
    if (field.type != FieldType::Flag)
        return refused(R"("{}" is no flag, so it cannot be true or false)", field.key);
    return std::get<bool>(value) ? 1.0 : 0.0;
}

Result<const profile::Field*> fieldOf(const SectorLevel& level, profile::RecordKind kind, std::string_view key) {
    if (const profile::Field* field = level.profile().field(kind, key))
        return field;
    return refused(R"(a {}-format map for {} has no field "{}")", nameOf(level.dialect().format), describeTarget(level),
                   key);
}

template <class Object>
Result<SectorLevel> withValues(const SectorLevel& level, const std::vector<Object>& objects,
                               const KeyedValues& values) {
    using Record = std::remove_cvref_t<decltype(*edit::recordOf(level, Object()))>;
    std::vector<edit::FieldSetting> settings;
    for (const auto& [key, given] : values.fields) {
        const Result<const profile::Field*> field = fieldOf(level, kindOf<Record>(), key);
        if (!field)
            return failure(field);
        const Result<FieldValue> value = valueFor(**field, given);
        if (!value)
            return failure(value);
        settings.push_back({*field, *value});
    }
    Result<SectorLevel> result = settings.empty() ? level : edit::changeFields<Object>(level, objects, settings);
    for (const auto& [key, value] : values.extras)
        if (result)
            result = edit::changeExtra<Object>(*result, objects, key, value);
    return result;
}

template Result<SectorLevel> withValues(const SectorLevel&, const std::vector<VertexId>&, const KeyedValues&);
template Result<SectorLevel> withValues(const SectorLevel&, const std::vector<LineId>&, const KeyedValues&);
template Result<SectorLevel> withValues(const SectorLevel&, const std::vector<HalfEdge>&, const KeyedValues&);
template Result<SectorLevel> withValues(const SectorLevel&, const std::vector<SectorId>&, const KeyedValues&);
template Result<SectorLevel> withValues(const SectorLevel&, const std::vector<ThingId>&, const KeyedValues&);

} // namespace sw::operations
