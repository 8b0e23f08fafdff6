#include "script.h"

#include "formats/files.h"

namespace sw::cli {
namespace {

constexpr std::size_t kMaxSteps = 1'000'000;

/// Gives `step` its name and its operation.
Result<void> readOperation(formats::JsonValue object, Step& step) {
    formats::JsonFields in(object);
    in.require({"op"});
    const std::string name = in.word("op");
    if (const Result<void> named = in.status(); !named)
        return failure(named);
    std::string names;
    for (const OperationKind& kind : operationKinds()) {
        if (kind.name == name) {
            step.name = kind.name;
            step.operation = kind.read(in);
            return in.finish();
        }
        names += fmt::format("{}{}", names.empty() ? "" : ", ", kind.name);
    }
    return badInput("unknown operation {}; the operations are {}", formats::jsonString(name), names);
}

/// `value` is one operation, or an array of them.
Result<void> addSteps(formats::JsonValue value, std::vector<Step>& steps) {
    const bool inArray = value.kind() == formats::JsonKind::Array;
    std::size_t number = 0;
    for (const formats::JsonValue object : inArray ? value.items() : std::vector{value}) {
        ++number;
        Step step{.line = object.line(), .numberInArray = inArray ? number : 0};
        if (steps.size() == kMaxSteps)
            return badInput("{}: more operations than the limit of {}", step.place(), kMaxSteps);
        if (const Result<void> read = readOperation(object, step); !read)
            return failure(step.place(), read);
        steps.push_back(std::move(step));
    }
    return {};
}

} // namespace

std::string Step::place() const {
    return numberInArray == 0 ? fmt::format("line {}", line)
                              : fmt::format("line {}, operation {}", line, numberInArray);
}

Result<std::vector<Step>> parseScript(std::string_view text) {
    std::vector<Step> steps;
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
        if (const Result<void> added = addSteps(document->root(), steps); !added)
            return failure(added);
    }
}

Result<std::vector<Step>> readScript(const std::string& path) {
    const Result<formats::Bytes> bytes = formats::readFile(path, formats::kMaxTextSize);
    if (!bytes)
        return failure(bytes);
    Result<std::vector<Step>> steps = parseScript(formats::decodeText(*bytes));
    if (!steps)
        return failure(path, steps);
    return steps;
}

} // namespace sw::cli
