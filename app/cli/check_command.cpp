#include "check/check.h"
#include "formats/text/json.h"
#include "inputs.h"
#include "level/target.h"
#include "messages.h"

#include <fmt/format.h>

namespace sw::cli {
namespace {

using formats::jsonString;
using formats::LevelFile;

struct Report {
    std::string title;
    std::string skipped; ///< Why the level cannot be checked, if so.
    check::Problems problems;
};

std::string asText(const Report& report) {
    if (report.problems.empty())
        return withoutControls(report.title +
                               (report.skipped.empty() ? ": no problems" : ": not checked: " + report.skipped));
    std::vector<std::string> lines;
    for (const check::Problem& problem : report.problems)
        lines.push_back(withoutControls(
            fmt::format("{}: {}: {} [{}]", report.title, nameOf(problem.severity), problem.message, problem.kind)));
    return fmt::format("{}", fmt::join(lines, "\n"));
}

std::string asJson(const check::Problem& problem) {
    std::string json = fmt::format(R"({{"severity": "{}", "kind": "{}", "message": {})", nameOf(problem.severity),
                                   problem.kind, jsonString(problem.message));
    if (const auto [low, high] = problem.area; !problem.area.empty())
        json += fmt::format(R"(, "box": [{}, {}, {}, {}])", toUnits(low.x), toUnits(low.y), toUnits(high.x),
                            toUnits(high.y));
    if (problem.fix)
        json += ", \"fix\": " + jsonString(problem.fix->label);
    return json + "}";
}

std::string asJson(const Report& report) {
    if (!report.skipped.empty())
        return fmt::format(R"({{"name": {}, "unsupported": {}}})", jsonString(report.title),
                           jsonString(report.skipped));
    std::vector<std::string> problems;
    for (const check::Problem& problem : report.problems)
        problems.push_back("\n    " + asJson(problem));
    return fmt::format(R"({{"name": {}, "problems": [{}]}})", jsonString(report.title), fmt::join(problems, ","));
}

} // namespace

Result<void> runCheck(const CheckOptions& options) {
    const Result<LevelFile> file = LevelFile::open(options.file);
    const auto chosen = file.and_then([&](const LevelFile& opened) { return chooseAll(opened, options.map); });
    if (!chosen)
        return failure(chosen);
    const auto supported = [&](std::size_t index) { return file->levels()[index].unsupported.empty(); };
    const bool anySupported = std::ranges::any_of(*chosen, supported);
    FileResources resources(&*file, options);
    std::vector<std::string> levels;
    std::ptrdiff_t errors = 0;
    for (const std::size_t index : *chosen) {
        Report report{titleOf(*file, index), file->levels()[index].unsupported};
        if (const Result<Level> level = loadLevel(*file, index, options)) {
            const auto assets = resources.of(*level);
            if (!assets)
                return failure(assets);
            report.problems =
                check::findProblems(withThingsOf(*level, **assets), {(*assets)->resources(), options.iwad.has_value()});
        } else if (supported(index) || !anySupported) {
            return failure(level);
        }
        errors += std::ranges::count(report.problems, check::Severity::Error, &check::Problem::severity);
        levels.push_back(options.json ? asJson(report) : asText(report));
    }
    Result<void> printed = printResult(options.json ? fmt::format("{{\"file\": {}, \"levels\": [\n  {}\n]}}",
                                                                  jsonString(options.file), fmt::join(levels, ",\n  "))
                                                    : fmt::format("{}", fmt::join(levels, "\n")));
    if (printed && errors > 0)
        return refused("{} has {} {}", options.file, errors, errors == 1 ? "error" : "errors");
    return printed;
}

} // namespace sw::cli
