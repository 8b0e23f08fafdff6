// Reads the parameters that an operation lists from a JSON object of a script.
#pragma once

#include "formats/text/json_fields.h"
#include "operations/table.h"

namespace sw::cli {

/// Gives the level that a script names, to paste from.
using SourceLoader = std::function<Result<SectorLevel>(const std::string& file, const std::optional<std::string>& map)>;

/// Faults go to `fields`, and the parameters count only if it has none afterwards.
class ParameterReader {
public:
    /// `fields` is of `object`.
    ParameterReader(formats::JsonValue object, formats::JsonFields& fields, const SourceLoader& load)
        : object_(object), fields_(fields), load_(load) {}

    void required(std::string_view key, auto& parameter, const auto&... limits) {
        fields_.require({key});
        optional(key, parameter, limits...);
    }
    void optional(std::string_view key, auto& parameter, const auto&... limits) {
        if (const std::optional<formats::JsonValue> value = find(key))
            read({key, *value}, parameter, limits...);
    }

    /// One of the keys `vertices`, `lines`, `sectors` and `things`.
    void anyKind(operations::Selector& selector);
    void anyKind(std::optional<operations::Selector>& selector);
    /// `file` and `map`.
    void source(std::optional<SectorLevel>& level);
    /// `name`, of a built-in one, or else `file` and `map`.
    void prefab(SectorLevel& level);
    /// `extra`, and the keys that nothing has asked for, which must be fields in some game and port. It comes last.
    void otherKeys(operations::KeyedValues& values, profile::RecordKind kind);

private:
    struct Given {
        std::string_view key;
        formats::JsonValue value;
    };

    std::optional<formats::JsonValue> find(std::string_view key);
    void reject(Given given, std::string_view wanted) { fields_.reject(given.key, given.value, wanted); }

    template <class T>
    void read(Given given, std::optional<T>& parameter, const auto&... limits) {
        read(given, parameter.emplace(), limits...);
    }
    template <class T, std::size_t N>
        requires std::is_scalar_v<T>
    void read(Given given, T& choice, const std::array<std::string_view, N>& words) {
        choice = static_cast<T>(indexOfWord(given, words));
    }
    template <class T>
    void read(Given given, std::vector<T>& places, operations::OneOrMore /*tag*/) {
        if (given.value.kind() != formats::JsonKind::Array)
            return reject(given, "a place as [x, y], or a list of places");
        const std::vector<formats::JsonValue> items = given.value.items();
        const bool isList = items.empty() || items.front().kind() == formats::JsonKind::Array;
        for (const formats::JsonValue item : isList ? items : std::vector{given.value})
            read({given.key, item}, places.emplace_back());
    }
    void read(Given given, bool& flag);
    void read(Given given, int& number, int lowest, int highest);
    void read(Given given, double& number, double lowest, double highest);
    void read(Given given, std::string& text);
    void read(Given given, Material& material);
    void read(Given given, Point& point);
    void read(Given given, std::vector<Point>& points);
    void read(Given given, Box& box);
    void read(Given given, CellPos& cell);
    void read(Given given, edit::Patch& patch);
    void read(Given given, operations::Selector& selector, operations::Element kind);
    void read(Given given, operations::KeyedValues::Value& value);
    std::size_t indexOfWord(Given given, std::span<const std::string_view> words);

    formats::JsonValue object_;
    formats::JsonFields& fields_;
    const SourceLoader& load_;
    std::vector<std::string_view> asked_{"op"};
};

} // namespace sw::cli
