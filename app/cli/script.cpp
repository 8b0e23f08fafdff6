#include "script.h"

#include "formats/files.h"
#include "formats/text/lines.h"

namespace sw::cli {
namespace {

constexpr std::size_t kMaxSteps = 1'000'000;

Result<Step> readStep(formats::JsonValue object) {
    formats::JsonFields in(object);
    in.require({"op"});
    const std::string name = in.word("op");
    if (const Result<void> named = in.status(); !named)
        return failure(named);
    std::string names;
    for (const OperationKind& kind : operationKinds()) {
        if (kind.name == name) {
            Step step{object.line(), kind.name, kind.read(in)};
            return in.finish().map([&] { return std::move(step); });
        }
        names += fmt::format("{}{}", names.empty() ? "" : ", ", kind.name);
    }
    return badInput("unknown operation {}; the operations are {}", formats::jsonString(name), names);
}

} // namespace

Result<std::vector<Step>> parseScript(std::string_view rest) {
    std::vector<Step> steps;
    for (std::size_t number = 1; !rest.empty(); ++number) {
        const std::string_view line = formats::takeLine(rest);
        if (line.find_first_not_of(" \t") == std::string_view::npos)
            continue;
        if (steps.size() == kMaxSteps)
            return badInput("line {}: more operations than the limit of {}", number, kMaxSteps);

        const Result<formats::JsonDocument> document = formats::JsonDocument::parse(line, number);
        if (!document)
            return badInput("{} (a script has one whole object on each line)", document.error().message);
        Result<Step> step = readStep(document->root());
        if (!step)
            return failure(fmt::format("line {}", number), step);
        steps.push_back(std::move(*step));
    }
    return steps;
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
