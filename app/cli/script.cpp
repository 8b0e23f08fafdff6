#include "script.h"

#include "formats/files.h"
#include "formats/level_file.h"

#include <fmt/format.h>

#include <filesystem>
#include <map>

namespace sw::cli {
namespace {

constexpr std::size_t kMaxSteps = 1'000'000;
constexpr std::string_view kUndo = "undo";
constexpr std::string_view kSymmetry = "symmetry";

/// An axis that is not given is off.
Result<edit::Mirrors> readSymmetry(formats::JsonFields& in) {
    const std::optional<std::int16_t> x = in.integer<std::int16_t>("x");
    const std::optional<std::int16_t> y = in.integer<std::int16_t>("y");
    return in.finish().map(
        [&] { return edit::Mirrors{Point::units(x.value_or(0), y.value_or(0)), x.has_value(), y.has_value()}; });
}

/// Gives `step` its name and its operation. A `symmetry` changes `mirrors` instead, for the operations that follow.
Result<void> readOperation(formats::JsonValue object, const SourceLoader& load, edit::Mirrors& mirrors, Step& step) {
    formats::JsonFields in(object);
    in.require({"op"});
    const std::string name = in.word("op");
    if (const Result<void> named = in.status(); !named)
        return failure(named);
    if (name == kUndo) {
        step.name = kUndo;
        return in.finish();
    }
    if (name == kSymmetry) {
        step.name = kSymmetry;
        return readSymmetry(in).map([&](const edit::Mirrors& read) { mirrors = read; });
    }
    const bool known = operations::OperationTable::find(name, [&]<class Entry>(Entry entry) {
        ParameterReader reader(object, in, load);
        entry.list(reader);
        step.name = Entry::kNames.inScripts;
        step.operation = operations::Operation(std::move(entry)).mirroredIn(mirrors);
    });
    if (known)
        return in.finish();
    return badInput("unknown operation {}; the operations are {}, {}, {}", formats::jsonString(name),
                    fmt::join(operations::OperationTable::kNames, ", "), kSymmetry, kUndo);
}

/// `value` is one operation, or an array of them.
Result<void> addSteps(formats::JsonValue value, const SourceLoader& load, edit::Mirrors& mirrors,
                      std::vector<Step>& steps) {
    const bool inArray = value.kind() == formats::JsonKind::Array;
    std::size_t number = 0;
    for (const formats::JsonValue object : inArray ? value.items() : std::vector{value}) {
        ++number;
        Step step{.line = object.line(), .numberInArray = inArray ? number : 0};
        if (steps.size() == kMaxSteps)
            return badInput("{}: more operations than the limit of {}", step.place(), kMaxSteps);
        if (const Result<void> read = readOperation(object, load, mirrors, step); !read)
            return failure(step.place(), read);
        if (step.name != kSymmetry)
            steps.push_back(std::move(step));
    }
    return {};
}

Result<SectorLevel> loadSource(const std::string& path, const std::optional<std::string>& map) {
    return formats::LevelFile::open(path).and_then([&](const formats::LevelFile& file) -> Result<SectorLevel> {
        if (!map && file.levels().size() > 1)
            return badInput(R"({}: this file has several levels; name one with "map")", path);
        const Result<std::size_t> index = map ? file.find(*map) : 0;
        return index.and_then([&](std::size_t found) { return file.load(found); }).map(&Level::asSectors);
    });
}

} // namespace

std::string Step::place() const {
    return numberInArray == 0 ? fmt::format("line {}", line)
                              : fmt::format("line {}, operation {}", line, numberInArray);
}

Result<std::vector<Step>> parseScript(std::string_view text, const SourceLoader& load) {
    std::vector<Step> steps;
    edit::Mirrors mirrors;
    formats::TextPlace place;
    while (true) {
        const std::size_t start = text.find_first_not_of(" \t\r\n", place.offset);
        if (start == std::string_view::npos)
            return steps;
        place.advance(text, start);
        const std::size_t firstLine = place.line;

        const Result<formats::JsonDocument> document = formats::JsonDocument::parseNext(text, place);
        // A brace that was left open is noticed only on a later line.
        if (!document && place.line != firstLine)
            return badInput("{} (in the {} that starts on line {})", document.error().message,
                            text[start] == '[' ? "array" : "operation", firstLine);
        if (!document)
            return badInput("{} (a script has an object on each line, or is a JSON array of them)",
                            document.error().message);
        if (const Result<void> added = addSteps(document->root(), load, mirrors, steps); !added)
            return failure(added);
    }
}

Result<std::vector<Step>> readScript(const std::string& path) {
    const Result<formats::Bytes> bytes = formats::readFile(path, formats::kMaxTextSize);
    if (!bytes)
        return failure(bytes);
    std::map<std::pair<std::string, std::optional<std::string>>, Result<SectorLevel>> sources;
    const auto load = [&](const std::string& file, const std::optional<std::string>& map) {
        if (!sources.contains({file, map}))
            sources[{file, map}] = loadSource((std::filesystem::path(path).parent_path() / file).string(), map);
        return sources.at({file, map});
    };
    Result<std::vector<Step>> steps = parseScript(formats::decodeText(*bytes), load);
    if (!steps)
        return failure(path, steps);
    return steps;
}

} // namespace sw::cli
