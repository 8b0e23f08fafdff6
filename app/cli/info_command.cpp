#include "bsp/builder.h"
#include "check/check.h"
#include "formats/text/json.h"
#include "inputs.h"
#include "level/definitions.h"
#include "level/target.h"
#include "messages.h"
#include "pack/pack.h"
#include "pack/pack_scene.h"
#include "projects.h"

#include <fmt/format.h>

#include <filesystem>

namespace sw::cli {
namespace {

using formats::jsonString;
using formats::LevelFile;

struct Facts {
    formats::LevelSummary summary;
    std::vector<std::pair<std::string_view, std::size_t>> counts;
    check::Problems problems;
    std::optional<SectorLevel> sectors; ///< Of a sector level that can be edited.
    std::string title;                  ///< Of a map, where its resources give one.
    std::string sky;
    std::string file; ///< Of a level of a project.
};

void addCounts(Facts& facts, const Level& level) {
    if (const Maze* maze = level.maze()) {
        facts.counts = {{"width", maze->width()},
                        {"height", maze->height()},
                        {"pellets", maze->find(Cell::Pellet).size()},
                        {"power_pellets", maze->find(Cell::PowerPellet).size()},
                        {"ghosts", maze->find(Cell::Ghost).size()}};
        return;
    }
    const SectorLevel& sectors = *level.sectorLevel();
    facts.sectors = sectors;
    const bsp::Tree tree = bsp::build(sectors);
    facts.counts = {
        {"vertices", sectors.vertices().size()}, {"lines", sectors.lines().size()},   {"sides", sectors.sides().size()},
        {"sectors", sectors.sectors().size()},   {"things", sectors.things().size()}, {"segs", tree.segs.size()},
        {"subsectors", tree.subsectors.size()},  {"nodes", tree.nodes.size()},        {"depth", tree.depth}};
}

void addCounts(Facts& facts, pack::LevelView level) {
    facts.counts = {{"vertices", level.section<pack::Vertex>().size()},
                    {"lines", facts.summary.lines},
                    {"sectors", facts.summary.sectors},
                    {"things", facts.summary.things},
                    {"segs", pack::PackScene(level).segCount()},
                    {"subsectors", level.section<pack::Subsector>().size()},
                    {"nodes", pack::PackScene(level).nodeCount()},
                    {"depth", level.section<pack::Tree>()[0].depth}};
}

Result<Facts> factsOf(const LevelFile& file, std::uint32_t index, FileResources& resources,
                      const CommonOptions& options) {
    Facts facts{file.levels()[index]};
    if (file.inPack(index) && !facts.summary.maze) {
        facts.summary.unsupported.clear();
        addCounts(facts, file.pack()->level(index));
    } else if (facts.summary.unsupported.empty()) {
        const Result<Level> level =
            loadLevel(file, index, options).and_then([&](const Level& loaded) { return resources.withThings(loaded); });
        if (!level && !facts.summary.file.empty() && !file.load(index)) {
            facts.summary.unsupported = level.error().message;
            return facts;
        }
        if (!level)
            return failure(level);
        if (level->sectorLevel() && file.format() != LevelFile::Format::Level) {
            const Definitions& definitions = resources.of(*level).value()->definitions();
            facts.title = definitions.map(level->name).title;
            facts.sky = definitions.sky(*level->sectorLevel(), level->name);
        }
        addCounts(facts, *level);
        facts.problems = check::findProblems(*level);
    }
    if (file.inPack(index))
        facts.counts.emplace_back("bytes", file.pack()->entry(index).size);
    return facts;
}

/// A level of a project that cannot be read is listed as such, so that the others are not lost with it.
Result<Facts> factsOf(const InputLevel& level, const CommonOptions& options) {
    Result<Facts> facts = level.place.and_then([&](const LevelPlace& place) {
        FileResources resources(&place.file, options);
        return factsOf(place.file, static_cast<std::uint32_t>(place.index), resources, options);
    });
    if (!level.place)
        facts = Facts{{.unsupported = level.place.error().message}};
    if (facts && level.entry) {
        facts->summary.name = level.name;
        facts->file = level.entry->file;
        if (facts->title.empty() || !level.entry->title.empty())
            facts->title = level.title();
    }
    return facts;
}

std::string_view kindOf(const Facts& facts) {
    return facts.summary.maze ? "maze" : "sectors";
}

std::string_view formatOf(const LevelFile& file) {
    if (file.format() == LevelFile::Format::Pack)
        return "pack";
    if (std::error_code gone; file.format() == LevelFile::Format::Archive)
        return std::filesystem::is_directory(file.path(), gone) ? "folder" : "pk3";
    return file.wad() ? "wad" : "level";
}

std::string asText(const Facts& facts) {
    std::string text = withoutControls(facts.summary.name.empty() ? "(no name)" : facts.summary.name);
    if (!facts.title.empty())
        text += fmt::format(" \"{}\"", withoutControls(facts.title));
    const std::string kind = facts.summary.maze ? "maze" : "sector level";
    text += ": " + (facts.counts.empty() ? withoutControls(facts.summary.unsupported) : kind);
    if (facts.sectors && facts.sectors->dialect().format != MapFormat::Doom)
        text += fmt::format(" ({} format)", nameOf(facts.sectors->dialect().format));
    for (const auto& [what, count] : facts.counts)
        text += fmt::format(", {} {}", what, count);
    if (!facts.sky.empty())
        text += ", sky " + withoutControls(facts.sky);
    if (facts.sectors)
        text += ", for " + withoutControls(describeTarget(*facts.sectors));
    for (const check::Problem& problem : facts.problems)
        text += fmt::format("\n  {}: {}", nameOf(problem.severity), problem.message);
    return text;
}

std::string asJson(const Facts& facts) {
    std::string json = fmt::format(R"({{"name": {}, "kind": "{}")", jsonString(facts.summary.name), kindOf(facts));
    if (facts.sectors) {
        const Dialect& dialect = facts.sectors->dialect();
        const profile::Choice& choice = facts.sectors->profile().choice;
        json += fmt::format(R"(, "map_format": {}, "game": {}, "game_told": {}, "port": {}, "port_told": {})",
                            jsonString(nameOf(dialect.format)), jsonString(choice.game), dialect.target.gameTold,
                            jsonString(choice.port), dialect.target.portTold);
    }
    if (!facts.title.empty())
        json += ", \"title\": " + jsonString(facts.title);
    if (!facts.file.empty())
        json += ", \"file\": " + jsonString(facts.file);
    if (!facts.sky.empty())
        json += ", \"sky\": " + jsonString(facts.sky);
    if (!facts.summary.file.empty())
        json += ", \"wad\": " + jsonString(facts.summary.file);
    if (!facts.summary.unsupported.empty())
        json += ", \"unsupported\": " + jsonString(facts.summary.unsupported);
    for (const auto& [what, count] : facts.counts)
        json += fmt::format(", \"{}\": {}", what, count);
    std::vector<std::string> problems;
    for (const check::Problem& problem : facts.problems)
        problems.push_back(fmt::format(R"({{"severity": "{}", "message": {}}})", nameOf(problem.severity),
                                       jsonString(problem.message)));
    return fmt::format(R"({}, "problems": [{}]}})", json, fmt::join(problems, ", "));
}

} // namespace

Result<void> runInfo(const InfoOptions& options) {
    const Result<Input> input = openInput(options.file, options);
    if (!input)
        return failure(input);
    std::vector<std::string> levels;
    for (const InputLevel& level : input->levels) {
        const Result<Facts> facts = factsOf(level, input->options);
        if (!facts)
            return failure(facts);
        levels.push_back(options.json ? asJson(*facts) : asText(*facts));
    }
    if (!options.json)
        return printResult(fmt::format("{}", fmt::join(levels, "\n")));
    return printResult(fmt::format("{{\"file\": {}, \"format\": \"{}\", \"levels\": [\n  {}\n]}}",
                                   jsonString(options.file), input->file ? formatOf(*input->file) : "project",
                                   fmt::join(levels, ",\n  ")));
}

} // namespace sw::cli
