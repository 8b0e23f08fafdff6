// Reads the fields of one JSON object strictly: types, ranges, and no key that is unknown or repeated.
#pragma once

#include "formats/text/json.h"
#include "level/material.h"

#include <unordered_map>

namespace sw::formats {

/// A faulty field reads as missing, and the first fault waits for `finish`. Keys outlive this object.
class JsonFields {
public:
    JsonFields() = default;
    explicit JsonFields(JsonValue object) { turnTo(object); }
    /// Starts afresh on another object of the same document. For a long list, that is quicker than one reader each.
    void turnTo(JsonValue object);

    /// Makes it a fault that any of these is missing.
    void require(std::initializer_list<std::string_view> keys);

    bool has(std::string_view key) { return find(key).has_value(); }

    std::optional<std::string_view> text(std::string_view key);
    /// Text that names one of a few choices, in small letters. Empty where it is missing.
    std::string word(std::string_view key);
    std::optional<bool> boolean(std::string_view key);
    std::optional<std::int64_t> integer(std::string_view key, std::int64_t low, std::int64_t high);
    template <class T>
    std::optional<T> integer(std::string_view key) {
        const auto value = integer(key, std::numeric_limits<T>::min(), std::numeric_limits<T>::max());
        return value ? std::optional(static_cast<T>(*value)) : std::nullopt;
    }
    /// From map units.
    std::optional<Coord> coordinate(std::string_view key);
    /// `[x, y]`.
    std::optional<Point> point(std::string_view key);
    /// `[[x, y], ...]`.
    std::vector<Point> points(std::string_view key);
    std::optional<Material> material(std::string_view key);
    std::vector<JsonValue> list(std::string_view key);
    /// An object's keys and values in turn.
    std::vector<JsonValue> members(std::string_view key);

    // For a value that can have several shapes.
    std::optional<JsonValue> find(std::string_view key);
    std::optional<Coord> toCoordinate(std::string_view key, JsonValue value);
    std::optional<Point> toPoint(std::string_view key, JsonValue value);
    std::nullopt_t reject(std::string_view key, JsonValue value, std::string_view wanted);

    void fail(std::string cause);
    /// The first fault so far.
    Result<void> status() const;
    /// Also finds the keys that nothing asked for.
    Result<void> finish() const;

private:
    std::optional<JsonValue> find(std::string_view key, JsonKind kind, std::string_view wanted);

    struct Member {
        std::string_view name;
        JsonValue key;
        JsonValue value;
        bool wasAskedFor = false;
    };

    std::vector<Member> members_;
    std::vector<std::string_view> asked_;
    std::unordered_map<std::string_view, Material> materials_; ///< Those that were read before.
    std::string_view missing_;
    std::string fault_;
};

} // namespace sw::formats
