#include "formats/text/json_fields.h"
#include "level/letters.h"

#include <fmt/format.h>

namespace sw::formats {

JsonFields::JsonFields(JsonValue object) {
    if (object.kind() == JsonKind::Object)
        items_ = object.items();
    else
        fail(fmt::format("expected an object in braces, not {}", object.describe()));
}

void JsonFields::require(std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys)
        if (!find(key) && missing_.empty())
            missing_ = key;
}

std::optional<JsonValue> JsonFields::find(std::string_view key) {
    if (std::ranges::find(known_, key) == known_.end())
        known_.push_back(key);
    std::optional<JsonValue> found;
    for (std::size_t at = 0; at < items_.size() && fault_.empty(); at += 2) {
        if (items_[at].text() != key)
            continue;
        if (found)
            fail(fmt::format("\"{}\" is given twice", key));
        found = items_[at + 1];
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
    if (value->kind() != JsonKind::Number || number != std::floor(number) || number < static_cast<double>(low) ||
        number > static_cast<double>(high))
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
    if (const auto material = value->kind() == JsonKind::String ? Material::parse(value->text()) : std::nullopt)
        return material;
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
    for (std::size_t at = 0; at < items_.size() && fault_.empty(); at += 2)
        if (std::ranges::find(known_, items_[at].text()) == known_.end())
            return badInput("unknown key {}; the keys here are {}", items_[at].describe(), fmt::join(known_, ", "));
    return status();
}

} // namespace sw::formats
