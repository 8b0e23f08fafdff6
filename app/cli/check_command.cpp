#include "board_problems.h"
#include "check/check.h"
#include "edit/surfaces.h"
#include "formats/text/json.h"
#include "formats/wad/node_source.h"
#include "inputs.h"
#include "level/resources.h"
#include "level/target.h"
#include "limits/jobs.h"
#include "limits/spots.h"
#include "messages.h"
#include "project/dismissed_file.h"
#include "solving.h"

#include <fmt/format.h>

namespace sw::cli {
namespace {

using formats::jsonString;

struct Report {
    InputLevel level;
    std::string skipped;                        ///< Why the level cannot be checked, if so.
    std::optional<formats::OutputLevel> loaded; ///< Nothing if it was skipped.
    check::Problems problems;
    std::size_t dismissed = 0;             ///< How many warnings were left out.
    std::optional<check::PlayReport> play; ///< Nothing for a maze, and without the solver.
    std::optional<formats::BoardVerdict> onBoard;

    bool isSectorLevel() const { return loaded && loaded->level.sectorLevel(); }
};

/// So that "no problems" does not pass for a proof. Empty where there is one, on every skill.
std::string reservationOf(const Report& report) {
    if (report.isSectorLevel() && !report.play)
        return " (the solver was not run)";
    if (!report.play || (report.play->isFinished() && report.play->blockedSkills.empty()))
        return {};
    return fmt::format(" ({})", report.play->verdictWithCause());
}

std::string stepsAsText(const check::Problem& problem) {
    constexpr std::size_t kMostSteps = 5;
    const std::span steps = std::span(problem.steps).last(std::min(kMostSteps, problem.steps.size()));
    const std::size_t earlier = problem.steps.size() - steps.size();
    if (steps.empty())
        return {};
    return fmt::format("; to get there: {}{}", earlier > 0 ? fmt::format("{} earlier steps, then ", earlier) : "",
                       fmt::join(steps, ", then "));
}

/// `start` goes before each line.
std::string asText(const Report& report, const std::string& start) {
    const InputLevel& level = report.level;
    const std::string label =
        start +
        (level.entry && level.title() != level.name ? fmt::format("{} \"{}\"", level.name, level.title()) : level.name);
    if (report.problems.empty())
        return withoutControls(label + (report.skipped.empty() ? ": no problems" + reservationOf(report)
                                                               : ": not checked: " + report.skipped));
    std::vector<std::string> lines;
    for (const check::Problem& problem : report.problems)
        lines.push_back(withoutControls(fmt::format("{}: {}: {}{} [{}]", label, nameOf(problem.severity),
                                                    problem.message, stepsAsText(problem), problem.kind)));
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
    if (!problem.steps.empty()) {
        std::vector<std::string> steps(problem.steps.size());
        std::ranges::transform(problem.steps, steps.begin(), [](const std::string& step) { return jsonString(step); });
        json += fmt::format(R"(, "steps": [{}])", fmt::join(steps, ", "));
    }
    return json + "}";
}

std::string asJson(const Report& report) {
    std::string names = "\"name\": " + jsonString(report.level.name);
    if (const auto& entry = report.level.entry)
        names += fmt::format(R"(, "title": {}, "file": {})", jsonString(report.level.title()), jsonString(entry->file));
    if (!report.skipped.empty())
        return fmt::format(R"({{{}, "unsupported": {}}})", names, jsonString(report.skipped));
    if (report.dismissed > 0)
        names += fmt::format(R"(, "dismissed": {})", report.dismissed);
    if (const auto& play = report.play)
        names += fmt::format(R"(, "verdict": "{}", "verdict_text": {})",
                             nameOf(play->solution ? play->solution->verdict : solve::Verdict::Unknown),
                             jsonString(play->verdictWithCause()));
    if (const auto& board = report.onBoard)
        names += fmt::format(R"(, "board_verdict": "{}", "board_verdict_text": {})", nameOf(board->verdict),
                             jsonString(board->text));
    std::vector<std::string> problems;
    for (const check::Problem& problem : report.problems)
        problems.push_back("\n    " + asJson(problem));
    return fmt::format(R"({{{}, "problems": [{}]}})", names, fmt::join(problems, ","));
}

Result<Report> reportOn(const InputLevel& checked, const Input& input) {
    const LevelPlace& place = *checked.place;
    const CommonOptions& options = input.options;
    const bool isBuilt = !input.file;
    return loadLevel(place.file, place.index, options).and_then([&](const Level& level) {
        return FileResources(&place.file, options).of(level).map([&](const std::shared_ptr<const Assets>& assets) {
            const Level known = withThingsOf(level, *assets);
            // Decoding takes longer than the checks do, and a WAD's pictures come from tools that have read them.
            if (const Resources* resources = assets->resources(); resources && resources->needsPort && !level.maze())
                std::ranges::for_each(edit::damageIn(*known.sectorLevel(), *resources), warnOnce);
            Report report{.level = checked, .loaded = formats::OutputLevel{known, checked.title(), assets}};
            report.problems =
                check::findProblems(known, {assets->resources(), options.iwad.has_value(), isBuilt}, check::Scope::All,
                                    {}, formats::nodeSourceOf(place.file.sourceOf(place.index)));
            return report;
        });
    });
}

/// The solver takes far longer than all else, and has one thread, so the levels share the cores.
void solveAll(std::span<Report> reports) {
    limits::runJobs(reports.size(), limits::allCores(), {}, [&](int /*thread*/) {
        return [&](std::size_t index) {
            Report& report = reports[index];
            if (!report.isSectorLevel())
                return;
            const Level& level = report.loaded->level;
            report.play =
                check::checkPlay(*level.sectorLevel(), report.loaded->assets, {.map = slotOf(report.level, level)});
            std::ranges::copy(report.play->problems, std::back_inserter(report.problems));
        };
    });
}

void addBoardFindings(Report& report) {
    BoardFindings board = checkForBoard(*report.loaded, report.play ? &*report.play : nullptr);
    report.onBoard = board.verdict;
    std::ranges::move(board.problems, std::back_inserter(report.problems));
    std::ranges::stable_partition(
        report.problems, [](const check::Problem& problem) { return problem.severity == check::Severity::Error; });
}

void leaveOutDismissed(Report& report, const std::string& path) {
    const LevelPlace& place = *report.level.place;
    const Result<check::Dismissals> dismissals =
        project::readDismissed(project::DismissedPlace::of(place.file, place.index));
    if (!dismissals)
        return warnOnce(dismissals.error().message + "; no warning is left out");
    report.dismissed = check::takeDismissed(report.problems, *dismissals).size();
    if (report.dismissed > 0)
        say("note", fmt::format("{}: {}: left out {} dismissed {}; --all lists all", path, report.level.name,
                                report.dismissed, report.dismissed == 1 ? "warning" : "warnings"));
}

struct CheckedFile {
    std::string printed;
    Result<void> verdict;
};

/// Fails where there is nothing to print.
Result<CheckedFile> checkFile(const std::string& path, const CheckOptions& options) {
    const Result<Input> input = openInput(path, options);
    if (!input)
        return failure(input);
    const auto supported = [](const InputLevel& level) {
        return level.place && level.place->file.levels()[level.place->index].unsupported.empty();
    };
    const bool anySupported = std::ranges::any_of(input->levels, supported);
    CheckedFile checked;
    std::vector<Report> reports;
    for (const InputLevel& level : input->levels) {
        Report& report = reports.emplace_back(Report{level});
        if (!level.place) {
            report.skipped = level.place.error().message;
            checked.verdict = failure(level.place);
        } else if (Result<Report> made = reportOn(level, *input)) {
            report = std::move(*made);
        } else if (!level.place->file.levels()[level.place->index].file.empty() && anySupported &&
                   !level.place->file.load(level.place->index)) {
            // One damaged WAD of an archive does not keep the others from being checked.
            report.skipped = made.error().message;
            checked.verdict = failure(made);
        } else if (supported(level) || !anySupported) {
            return failure(made);
        } else {
            report.skipped = level.place->file.levels()[level.place->index].unsupported;
        }
    }
    if (!options.withoutSolver)
        solveAll(reports);

    std::vector<std::string> levels;
    std::ptrdiff_t errors = 0;
    for (Report& report : reports) {
        if (report.loaded && options.board)
            addBoardFindings(report);
        if (report.loaded && !options.all)
            leaveOutDismissed(report, path);
        errors += std::ranges::count(report.problems, check::Severity::Error, &check::Problem::severity);
        levels.push_back(options.json ? asJson(report) : asText(report, options.files.size() > 1 ? path + ": " : ""));
        // It is no problem, so it goes with the messages.
        if (report.onBoard && !options.json)
            say("note", fmt::format("{}: {}: {}", path, report.level.name, report.onBoard->text));
    }
    checked.printed = options.json ? fmt::format("{{\"file\": {}, \"levels\": [\n  {}\n]}}", jsonString(path),
                                                 fmt::join(levels, ",\n  "))
                                   : fmt::format("{}", fmt::join(levels, "\n"));
    if (checked.verdict && errors > 0)
        checked.verdict = refused("{} has {} {}", path, errors, errors == 1 ? "error" : "errors");
    return checked;
}

Result<void> checkSeveral(const CheckOptions& options) {
    std::vector<std::string> objects;
    std::size_t unread = 0;
    std::size_t faulty = 0;
    for (const std::string& path : options.files) {
        const Result<CheckedFile> checked = checkFile(path, options);
        const Result<void> verdict = checked ? checked->verdict : failure(checked);
        if (!verdict) {
            say("error", verdict.error().message);
            ++(verdict.error().kind == Error::Kind::Refused ? faulty : unread);
        }
        if (options.json)
            objects.push_back(checked ? checked->printed
                                      : fmt::format(R"({{"file": {}, "error": {}}})", jsonString(path),
                                                    jsonString(checked.error().message)));
        else if (Result<void> printed = checked ? printResult(checked->printed) : Result<void>(); !printed)
            return printed;
    }
    if (options.json)
        if (Result<void> printed = printResult(fmt::format("{{\"files\": [\n{}\n]}}", fmt::join(objects, ",\n")));
            !printed)
            return printed;
    if (unread > 0)
        return badInput("{} of {} files could not be checked", unread, options.files.size());
    if (faulty > 0)
        return refused("there are errors in {} of {} files", faulty, options.files.size());
    return {};
}

} // namespace

Result<void> runCheck(const CheckOptions& options) {
    if (options.files.size() > 1)
        return checkSeveral(options);
    return checkFile(options.files.front(), options).and_then([](const CheckedFile& checked) {
        return printResult(checked.printed).and_then([&] { return checked.verdict; });
    });
}

} // namespace sw::cli
