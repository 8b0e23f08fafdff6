#include "formats/text/json_fields.h"
#include "level/letters.h"

#include <fmt/format.h>

namespace sw::formats {

void JsonFields::turnTo(JsonValue object) {
    members_.clear();
    asked_.clear();
    missing_ = {};
    fault_.clear();
    if (object.kind() == JsonKind::Object)
        object.forEachMember([&](JsonValue key, JsonValue value) { members_.push_back({key.text(), key, value}); });
    else
        fail(fmt::format("expected an object in braces, not {}", object.describe()));
}

void JsonFields::require(std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys)
        if (!find(key) && missing_.empty())
            missing_ = key;
}

std::optional<JsonValue> JsonFields::find(std::string_view key) {
    asked_.push_back(key);
    std::optional<JsonValue> found;
    if (!fault_.empty())
        return found;
    for (Member& member : members_) {
        if (member.name != key)
            continue;
        if (found)
            fail(fmt::format("\"{}\" is given twice", key));
        member.wasAskedFor = true;
        found = member.value;
    }
    return found;
}

std::optional<JsonValue> JsonFields::find(std::string_view key, JsonKind kind, std::string_view wanted) {
    const std::optional<JsonValue> value = find(key);
    return value && value->kind() != kind ? reject(key, *value, wanted) : value;
}

std::nullopt_t JsonFields::reject(std::string_view key, JsonValue value, std::string_view wanted) {
    fail(fmt::format("\"{}\" takes {}, not {}", key, wanted, value.describe()));
    return std::nullopt;
}

std::optional<std::string_view> JsonFields::text(std::string_view key) {
    const std::optional<JsonValue> value = find(key, JsonKind::String, "text in quotes");
    return value ? std::optional(value->text()) : std::nullopt;
}

std::string JsonFields::word(std::string_view key) {
    return toLower(text(key).value_or(""));
}

std::optional<bool> JsonFields::boolean(std::string_view key) {
    const std::optional<JsonValue> value = find(key, JsonKind::Boolean, "true or false");
    return value ? std::optional(value->number() != 0) : std::nullopt;
}

std::optional<std::int64_t> JsonFields::integer(std::string_view key, std::int64_t low, std::int64_t high) {
    const std::optional<JsonValue> value = find(key);
    if (!value)
        return std::nullopt;
    const double number = value->number();
    if (value->kind() != JsonKind::Number || number < static_cast<double>(low) || number > static_cast<double>(high) ||
        number != std::floor(number))
        return reject(key, *value, fmt::format("a whole number from {} to {}", low, high));
    return static_cast<std::int64_t>(number);
}

std::optional<Coord> JsonFields::toCoordinate(std::string_view key, JsonValue value) {
    if (value.kind() != JsonKind::Number || !inMapRange(value.number()))
        return reject(key, value, fmt::format("coordinates from {} to {}", kMinUnits, kMaxUnits));
    return Point::nearest(value.number(), 0).x;
}

std::optional<Coord> JsonFields::coordinate(std::string_view key) {
    const std::optional<JsonValue> value = find(key);
    return value ? toCoordinate(key, *value) : std::nullopt;
}

std::optional<Point> JsonFields::toPoint(std::string_view key, JsonValue value) {
    if (value.kind() != JsonKind::Array)
        return reject(key, value, "each place as [x, y]");
    const std::vector<JsonValue> pair = value.items();
    if (pair.size() != 2) {
        fail(fmt::format("\"{}\" takes each place as [x, y], not as a list of {}", key, pair.size()));
        return std::nullopt;
    }
    const std::optional<Coord> x = toCoordinate(key, pair[0]);
    const std::optional<Coord> y = toCoordinate(key, pair[1]);
    return x && y ? std::optional(Point{*x, *y}) : std::nullopt;
}

std::optional<Point> JsonFields::point(std::string_view key) {
    const std::optional<JsonValue> value = find(key);
    return value ? toPoint(key, *value) : std::nullopt;
}

std::vector<Point> JsonFields::points(std::string_view key) {
    std::vector<Point> points;
    for (const JsonValue item : list(key)) {
        const std::optional<Point> point = toPoint(key, item);
        if (!point)
            return {};
        points.push_back(*point);
    }
    return points;
}

std::optional<Material> JsonFields::material(std::string_view key) {
    const std::optional<JsonValue> value = find(key);
    if (!value)
        return std::nullopt;
    if (const auto known = materials_.find(value->text()); known != materials_.end())
        return known->second;
    if (const std::optional<Material> material = Material::parse(value->text()))
        return materials_[value->text()] = *material;
    std::string names;
    for (const BuiltInMaterial& builtIn : builtInMaterials())
        names += fmt::format("{}, ", builtIn.name);
    return reject(key, *value, fmt::format("a material ({}none, #rrggbb or doom:NAME)", names));
}

std::vector<JsonValue> JsonFields::list(std::string_view key) {
    const std::optional<JsonValue> value = find(key, JsonKind::Array, "a list in square brackets");
    return value ? value->items() : std::vector<JsonValue>();
}

std::vector<JsonValue> JsonFields::members(std::string_view key) {
    const std::optional<JsonValue> value = find(key, JsonKind::Object, "an object in braces");
    return value ? value->items() : std::vector<JsonValue>();
}

void JsonFields::fail(std::string cause) {
    if (fault_.empty())
        fault_ = std::move(cause);
}

Result<void> JsonFields::status() const {
    if (!fault_.empty())
        return badInput("{}", fault_);
    if (!missing_.empty())
        return badInput("\"{}\" is missing", missing_);
    return {};
}

Result<void> JsonFields::finish() const {
    // A misspelt key is the better explanation of a missing one.
    const auto unknown = std::ranges::find(members_, false, &Member::wasAskedFor);
    if (unknown == members_.end() || !fault_.empty())
        return status();
    std::vector<std::string_view> known;
    for (const std::string_view key : asked_)
        if (std::ranges::count(known, key) == 0)
            known.push_back(key);
    return badInput("unknown key {}; the keys here are {}", unknown->key.describe(), fmt::join(known, ", "));
}

} // namespace sw::formats
