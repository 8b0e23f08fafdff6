#include "formats/files.h"
#include "formats/text/json.h"
#include "inputs.h"
#include "level/resources.h"
#include "level/target.h"
#include "messages.h"
#include "outputs.h"
#include "playtest/demo_file.h"
#include "solving.h"

#include <fmt/format.h>

#include <filesystem>

namespace sw::cli {
namespace {

using formats::jsonString;

void addStepLines(const check::PlayReport& report, const solve::Route& route, std::vector<std::string>& lines) {
    for (const solve::Step& step : route.steps)
        lines.push_back(fmt::format("  {:>5}  {}", solve::clockTime(step.tic), report.words().step(step)));
}

std::string routeAsText(const check::PlayReport& report, const std::string& name) {
    const solve::Words words = report.words();
    const solve::Route& route = report.solution->route;
    std::vector<std::string> lines{fmt::format("{}: {}", name, report.verdictWithCause())};
    if (!route.steps.empty() || report.isFinished()) {
        addStepLines(report, route, lines);
        lines.push_back("keys: " + words.keys(route));
        lines.push_back("secrets: " + words.secrets(route));
    }
    for (const solve::SoftLock& lock : report.solution->softLocks) {
        lines.push_back("soft lock: " + words.softLock(lock));
        addStepLines(report, lock.route, lines);
    }
    std::ranges::transform(lines, lines.begin(), withoutControls);
    return fmt::format("{}", fmt::join(lines, "\n"));
}

std::string placeAsJson(Vec2 place) {
    const Point point = solve::pointOf(place);
    return fmt::format("[{}, {}]", toWholeUnits(point.x), toWholeUnits(point.y));
}

/// The members for those of them that there are, each after a comma.
std::string recordsAsJson(const SectorLevel& level, LineId line, ThingId thing, SectorId sector) {
    std::string json;
    if (line)
        json += fmt::format(R"(, "line": {})", level.lines().numberOf(line));
    if (thing)
        json += fmt::format(R"(, "thing": {})", level.things().numberOf(thing));
    if (level.sectors().find(sector))
        json += fmt::format(R"(, "sector": {})", level.sectors().numberOf(sector));
    return json;
}

std::string stepsAsJson(const check::PlayReport& report, const solve::Route& route) {
    std::vector<std::string> steps;
    steps.reserve(route.steps.size());
    for (const solve::Step& step : route.steps)
        steps.push_back(fmt::format("\n    "
                                    R"({{"kind": "{}", "tic": {}, "at": {}{}, "text": {}}})",
                                    nameOf(step.kind), step.tic, placeAsJson(step.place),
                                    recordsAsJson(report.level, step.line, step.thing, step.sector),
                                    jsonString(report.words().step(step))));
    return fmt::format("[{}]", fmt::join(steps, ","));
}

std::string causeAsJson(const check::PlayReport& report) {
    const solve::Solution& solution = *report.solution;
    if (report.isFinished())
        return {};
    std::string json = ",\n  \"cause\": " + jsonString(report.cause());
    if (solution.doubt != solve::Doubt::None)
        json += fmt::format(R"(, "doubt": "{}")", nameOf(solution.doubt));
    const auto& obstacles = solution.block.obstacles;
    if (!obstacles.empty() && obstacles.back().kind != solve::Obstacle::Kind::NoExit) {
        const solve::Obstacle& last = obstacles.back();
        json += fmt::format(R"(, "obstacle": {{"at": {}{}}})", placeAsJson(last.place),
                            recordsAsJson(report.level, last.line, last.thing, last.sector));
    }
    return json;
}

std::string routeAsJson(const check::PlayReport& report, const std::string& file, const std::string& name) {
    const solve::Solution& solution = *report.solution;
    const solve::Words words = report.words();
    std::vector<std::string> keys;
    keys.reserve(solution.route.keys.size());
    for (const ThingId key : solution.route.keys)
        keys.push_back(jsonString(words.thingName(key)));
    std::vector<std::size_t> secrets;
    secrets.reserve(solution.route.secrets.size());
    for (const SectorId sector : solution.route.secrets)
        secrets.push_back(report.level.sectors().numberOf(sector));
    std::vector<std::string> locks;
    locks.reserve(solution.softLocks.size());
    for (const solve::SoftLock& lock : solution.softLocks)
        locks.push_back(fmt::format("\n  "
                                    R"({{"kind": "{}", "message": {}, "at": {}{}, "steps": {}}})",
                                    lock.kind == solve::SoftLock::Kind::Trap ? "trap" : "trigger",
                                    jsonString(words.softLock(lock)), placeAsJson(lock.place),
                                    recordsAsJson(report.level, lock.line, {}, {}), stepsAsJson(report, lock.route)));
    return fmt::format(R"({{"file": {}, "name": {}, "skill": {}, "verdict": "{}", "tics": {}{},
  "blocked_skills": [{}], "keys": [{}], "secrets": [{}], "all_secrets": {},
  "steps": {},
  "soft_locks": [{}]}})",
                       jsonString(file), jsonString(name), report.options.skill, nameOf(solution.verdict),
                       solution.route.tics(), causeAsJson(report), fmt::join(report.blockedSkills, ", "),
                       fmt::join(keys, ", "), fmt::join(secrets, ", "), solution.route.allSecrets,
                       stepsAsJson(report, solution.route), fmt::join(locks, ","));
}

/// It replaces a demo, and with `--force` any other file that is no input.
Result<void> protectDemoOutput(const LevelPlace& place, const SolveOptions& options) {
    if (!options.output)
        return {};
    const std::string& output = *options.output;
    std::vector<std::string> inputs = options.resources;
    inputs.insert(inputs.end(), {options.file, place.file.path(), place.file.mod(), options.iwad.value_or("")});
    if (std::ranges::any_of(inputs, [&](const std::string& input) { return formats::sameFile(input, output); }))
        return badInput("{}: this is also an input; write the demo to another file", output);
    if (std::error_code gone; options.force || !std::filesystem::is_regular_file(output, gone))
        return {};
    const Result<formats::Bytes> old = formats::readFile(output);
    const bool isDemo = old && (old->empty() || playtest::readDemoFile(*old));
    return unlessLosing(isDemo ? "" : "something other than a demo", output);
}

Result<void> writeDemo(const check::PlayReport& report, const std::string& output) {
    return report.demoOf(report.solution->route).and_then([&](const playtest::SavedDemo& demo) {
        for (const std::string& warning : demo.warnings)
            say("warning", fmt::format("{}: {}", output, warning));
        return formats::writeFile(output, demo.bytes);
    });
}

Result<void> tellOutcome(const check::PlayReport& report, const std::string& name, const SolveOptions& options) {
    if (!report.solution)
        return refused("{}: {} cannot be solved: {}", options.file, name, report.cause());
    if (report.isFinished() && options.output)
        if (Result<void> written = writeDemo(report, *options.output); !written)
            return written;
    if (Result<void> printed =
            printResult(options.json ? routeAsJson(report, options.file, name) : routeAsText(report, name));
        !printed || report.isFinished())
        return printed;
    return refused("{}: the verdict on {} is \"{}\"{}", options.file, name, nameOf(report.solution->verdict),
                   options.output ? ", so no demo was written" : "");
}

Result<void> solveLevel(const InputLevel& chosen, const Input& input, const SolveOptions& options) {
    const LevelPlace& place = *chosen.place;
    const Result<Level> level = loadLevel(place.file, place.index, input.options);
    if (!level)
        return failure(level);
    if (level->maze())
        say("note", options.file + " is a maze; this is its way to the exit that it gets in a WAD, and `check` tells "
                                   "whether every pellet can be eaten");
    const Level played{level->asSectors(), level->name};
    return FileResources(&place.file, input.options)
        .of(played)
        .and_then([&](const std::shared_ptr<const Assets>& assets) {
            const solve::Options wanted{.map = slotOf(chosen, played), .skill = options.skill};
            return tellOutcome(check::solveLevel(withThingsOf(*played.sectorLevel(), *assets), assets, wanted),
                               chosen.name, options);
        });
}

} // namespace

Result<void> runSolve(const SolveOptions& options) {
    const Result<Input> input = openInput(options.file, options);
    if (!input)
        return failure(input);
    const InputLevel& level = input->levels.front();
    if (input->levels.size() > 1)
        sayTakingFirst(options.file, input->levels.size(), level.title());
    return level.place.and_then([&](const LevelPlace& place) { return protectDemoOutput(place, options); })
        .and_then([&] { return solveLevel(level, *input, options); });
}

} // namespace sw::cli
