#include "parameter_reader.h"

#include "formats/prefab_files.h"
#include "formats/profile_files.h"
#include "formats/text/maze_rows.h"
#include "level/letters.h"
#include "level/udmf_values.h"

#include <fmt/format.h>

namespace sw::cli {
namespace {

using formats::JsonKind;
using formats::JsonValue;
using operations::Element;
using operations::Selector;

/// In the order of `Element`.
constexpr std::array<std::string_view, 4> kKindKeys{"vertices", "lines", "sectors", "things"};

/// Empty for any other value than a list.
std::vector<JsonValue> elementsOf(JsonValue value) {
    return value.kind() == JsonKind::Array ? value.items() : std::vector<JsonValue>();
}

bool isWholeUpTo(JsonValue value, int highest) {
    const double number = value.number();
    return value.kind() == JsonKind::Number && number == std::floor(number) && number >= 0 && number <= highest;
}

/// Which profile will apply is known only once the operations before have run.
bool isFieldAnywhere(profile::RecordKind kind, std::string_view key) {
    const profile::Library& library = formats::installedProfiles();
    for (const bool inUdmf : {true, false})
        for (const profile::Library::Item& game : library.games())
            for (const profile::Library::Item& port : library.ports())
                for (const bool withArguments : {true, false})
                    if (library.plays(port.name, game.name) &&
                        library.profile({game.name, port.name, withArguments, inUdmf}).field(kind, key))
                        return true;
    return false;
}

} // namespace

std::optional<JsonValue> ParameterReader::find(std::string_view key) {
    asked_.push_back(key);
    return fields_.find(key);
}

void ParameterReader::anyKind(std::optional<Selector>& selector) {
    for (std::size_t kind = 0; kind < kKindKeys.size(); ++kind) {
        if (selector && fields_.has(kKindKeys[kind]))
            fields_.fail(fmt::format("give only one of {}", fmt::join(kKindKeys, ", ")));
        optional(kKindKeys[kind], selector, static_cast<Element>(kind));
    }
}

void ParameterReader::anyKind(Selector& selector) {
    std::optional<Selector> given;
    anyKind(given);
    if (given)
        selector = std::move(*given);
    else
        fields_.fail(R"("vertices" is missing; give it, or else "lines", "sectors" or "things")");
}

void ParameterReader::source(std::optional<SectorLevel>& level) {
    std::optional<std::string> file;
    std::optional<std::string> map;
    optional("file", file);
    optional("map", map);
    if (map)
        fields_.require({"file"});
    if (!file || !fields_.status())
        return;
    if (const Result<SectorLevel> loaded = load_(*file, map))
        level = *loaded;
    else
        fields_.fail(loaded.error().message);
}

void ParameterReader::prefab(SectorLevel& level) {
    std::optional<std::string> name;
    optional("name", name);
    if (name.has_value() == fields_.has("file"))
        return fields_.fail(R"(give either "name", for a built-in prefab, or "file")");
    std::optional<SectorLevel> read;
    source(read);
    if (const Result<SectorLevel> found = name ? formats::builtInPrefab(toLower(*name)) : read.value_or(level))
        level = *found;
    else
        fields_.fail(found.error().message);
}

void ParameterReader::otherKeys(operations::KeyedValues& values, profile::RecordKind kind) {
    asked_.emplace_back("extra");
    const std::vector<JsonValue> extras = fields_.members("extra");
    for (std::size_t at = 0; at < extras.size(); at += 2) {
        auto& [key, value] = values.extras.emplace_back(toLower(extras[at].text()), std::nullopt);
        const JsonValue given = extras[at + 1];
        switch (given.kind()) {
        case JsonKind::Null: break;
        case JsonKind::Number: value = fmt::to_string(given.number()); break;
        case JsonKind::Boolean: value = fmt::to_string(given.number() != 0); break;
        case JsonKind::String: value = udmfQuoted(given.text()); break;
        default: reject({key, given}, "a number, true, false, text in quotes or null");
        }
    }
    const std::vector<JsonValue> items = object_.items();
    for (std::size_t at = 0; at < items.size(); at += 2) {
        const std::string_view key = items[at].text();
        if (std::ranges::find(asked_, key) != asked_.end())
            continue;
        if (!isFieldAnywhere(kind, key))
            return fields_.fail(fmt::format("unknown key {}; the keys here are {}, and the UDMF keys of fields",
                                            items[at].describe(), fmt::join(asked_, ", ")));
        if (const std::optional<JsonValue> value = fields_.find(key))
            read({key, *value}, values.fields.emplace_back(key, 0.0).second);
    }
}

void ParameterReader::read(Given given, bool& flag) {
    flag = fields_.boolean(given.key).value_or(flag);
}

void ParameterReader::read(Given given, int& number, int lowest, int highest) {
    number = static_cast<int>(fields_.integer(given.key, lowest, highest).value_or(number));
}

void ParameterReader::read(Given given, double& number, double lowest, double highest) {
    number = given.value.number();
    if (given.value.kind() != JsonKind::Number || number < lowest || number > highest)
        reject(given, fmt::format("a number from {} to {}", lowest, highest));
}

void ParameterReader::read(Given given, std::string& text) {
    text = fields_.text(given.key).value_or("");
}

void ParameterReader::read(Given given, Material& material) {
    material = fields_.material(given.key).value_or(material);
}

void ParameterReader::read(Given given, Point& point) {
    point = fields_.toPoint(given.key, given.value).value_or(point);
}

void ParameterReader::read(Given given, std::vector<Point>& points) {
    points = fields_.points(given.key);
}

void ParameterReader::read(Given given, Box& box) {
    const std::vector<JsonValue> sides = elementsOf(given.value);
    if (sides.size() != 4)
        return fields_.fail(R"("box" takes four numbers: [west, south, east, north])");
    const auto side = [&](std::size_t index) { return fields_.toCoordinate("box", sides[index]).value_or(0); };
    box = Box::spanning({side(0), side(1)}, {side(2), side(3)});
}

void ParameterReader::read(Given given, CellPos& cell) {
    constexpr int kLast = Maze::kMaxSize - 1;
    const std::vector<JsonValue> pair = elementsOf(given.value);
    if (pair.size() != 2 || !isWholeUpTo(pair[0], kLast) || !isWholeUpTo(pair[1], kLast))
        return fields_.fail(
            fmt::format(R"("{}" takes each cell as [column, row], in whole numbers from 0 to {})", given.key, kLast));
    cell = {static_cast<int>(pair[0].number()), static_cast<int>(pair[1].number())};
}

void ParameterReader::read(Given given, edit::Patch& patch) {
    for (const JsonValue item : fields_.list(given.key)) {
        if (item.kind() != JsonKind::String)
            return reject({given.key, item}, "each row as text in quotes");
        const Result<std::vector<Cell>> row = formats::parseMazeRow(item.text());
        if (!row)
            return fields_.fail(fmt::format("row {}: {}", patch.size() + 1, row.error().message));
        if (!patch.empty() && row->size() != patch.front().size())
            return fields_.fail(fmt::format("row {} has {} cells, and the first has {}", patch.size() + 1, row->size(),
                                            patch.front().size()));
        patch.push_back(*row);
    }
    if (patch.empty() || patch.front().empty())
        fields_.fail(fmt::format(R"("{}" holds no cells)", given.key));
}

void ParameterReader::read(Given given, Selector& selector, Element kind) {
    if (given.value.kind() == JsonKind::Array) {
        Selector::Places places;
        read(given, places, operations::OneOrMore{});
        selector = {kind, std::move(places)};
        return;
    }
    const std::vector<JsonValue> members =
        given.value.kind() == JsonKind::Object ? given.value.items() : std::vector<JsonValue>();
    const std::string_view way = members.size() == 2 ? members[0].text() : "";
    if (way == "box") {
        Box box;
        read({way, members[1]}, box);
        selector = {kind, box};
    } else if (way == "numbers" && members[1].kind() == JsonKind::Array) {
        Selector::Numbers numbers;
        for (const JsonValue item : members[1].items()) {
            if (!isWholeUpTo(item, INT_MAX))
                return reject({way, item}, "whole numbers from 0");
            numbers.values.push_back(static_cast<std::uint32_t>(item.number()));
        }
        selector = {kind, std::move(numbers)};
    } else {
        reject(given, R"(a place as [x, y], a list of places, {"numbers": [...]} or {"box": [...]})");
    }
}

void ParameterReader::read(Given given, operations::KeyedValues::Value& value) {
    switch (given.value.kind()) {
    case JsonKind::Number: value = given.value.number(); break;
    case JsonKind::Boolean: value = given.value.number() != 0; break;
    case JsonKind::String: value = std::string(given.value.text()); break;
    default: reject(given, "a number, true, false or text in quotes");
    }
}

std::size_t ParameterReader::indexOfWord(Given given, std::span<const std::string_view> words) {
    if (given.value.kind() == JsonKind::String)
        if (const auto found = std::ranges::find(words, toLower(given.value.text())); found != words.end())
            return static_cast<std::size_t>(found - words.begin());
    reject(given, fmt::format("one of {}", fmt::join(words, ", ")));
    return 0;
}

} // namespace sw::cli
