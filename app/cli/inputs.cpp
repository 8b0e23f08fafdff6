#include "inputs.h"

#include "formats/assets/asset_cache.h"
#include "formats/assets/lump_stack.h"
#include "formats/files.h"
#include "formats/mazes/legend.h"
#include "formats/profile_files.h"
#include "formats/wad/iwads.h"
#include "level/definitions.h"
#include "level/letters.h"
#include "level/resources.h"
#include "level/target.h"
#include "messages.h"

#include <numeric>

namespace sw::cli {

using formats::LevelFile;

namespace {

/// Says what was taken for granted in reading a maze, and which of `--cell` had no effect.
void explainMaze(const LevelFile& file, std::size_t index) {
    const formats::SymbolGrid* grid = file.grid(index);
    if (!grid)
        return;
    const formats::Legend legend = formats::parseLegend(file.cells()).value();
    for (const std::string& note : formats::notesOn(*grid, legend))
        sayOnce("note", fmt::format("{}: {}", file.path(), note));
    for (const auto& [name, meaning] : legend)
        if (name != formats::kOtherSymbols && !grid->find(name))
            sayOnce("note", fmt::format("{}: --cell names \"{}\", which the maze does not have", file.path(), name));
}

} // namespace

Result<LevelFile> openLevelFile(const std::string& path, const CommonOptions& options) {
    return LevelFile::open(path).and_then([&](const LevelFile& file) { return file.withCells(options.cells); });
}

Result<std::vector<std::size_t>> chooseAll(const LevelFile& file, const MapName& map) {
    std::ranges::for_each(file.problems(), warnOnce);
    if (map)
        return file.find(*map).map([](std::size_t index) { return std::vector{index}; });
    std::vector<std::size_t> all(file.levels().size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

void sayTakingFirst(const std::string& path, std::size_t count, const std::string& title) {
    say("note", fmt::format("{} has {} levels; taking the first, {} (choose another with --map)", path, count, title));
}

Result<std::size_t> chooseOne(const LevelFile& file, const MapName& map) {
    std::ranges::for_each(file.problems(), warnOnce);
    if (map)
        return file.find(*map);
    if (file.levels().size() > 1)
        sayTakingFirst(file.path(), file.levels().size(), titleOf(file, 0));
    return 0;
}

Result<void> checkTarget(const CommonOptions& options) {
    for (const std::string& problem : formats::installedProfiles().problems())
        say("warning", problem);
    if (const Result<formats::Legend> legend = formats::parseLegend(options.cells); !legend)
        return failure("--cell", legend);
    if (options.game == "" || options.port == "")
        return badInput("--game and --port take a name; leave one out to have it guessed");
    return withTarget({}, {.game = options.game, .port = options.port}).map([](const Level&) {});
}

Result<Level> withTarget(Level level, const CommonOptions& options) {
    if (level.maze() || (!options.game && !options.port && !options.iwad))
        return level;
    const Surroundings surroundings{level.name, options.iwad ? formats::gameOf(*options.iwad) : ""};
    return withTold(*level.sectorLevel(), formats::installedProfiles(), toLower(options.game.value_or("")),
                    toLower(options.port.value_or("")), surroundings)
        .map([&](const SectorLevel& told) { return Level{told, level.name}; });
}

Result<Level> loadLevel(const LevelFile& file, std::size_t index, const CommonOptions& options) {
    explainMaze(file, index);
    return file.load(index).and_then([&](const Level& level) { return withTarget(level, options); });
}

std::string titleOf(const LevelFile& file, std::size_t index) {
    const std::string& name = file.levels()[index].name;
    return name.empty() ? formats::stemOf(file.path()) : name;
}

bool wantsTextures(const LevelFile& file, const CommonOptions& options) {
    return options.iwad || !options.resources.empty() ||
           (!file.mod().empty() && !formats::modAround(file.mod()).empty());
}

Result<std::shared_ptr<const Assets>> FileResources::of(const Level& level) {
    std::shared_ptr<const Assets>& known = byGame_[formats::gameOf(level)];
    if (!known) {
        static formats::AssetCache ofAllFiles;
        auto read = ofAllFiles.of(file_, formats::gameOf(level), choice_);
        if (!read)
            return read;
        known = *read;
        std::ranges::for_each(known->resources() ? known->resources()->problems : known->lumps()->problems(), warnOnce);
        for (const std::string& note : known->definitions().notes)
            sayOnce("note", note);
    }
    return known;
}

Result<Level> FileResources::withThings(const Level& level) {
    if (level.maze())
        return level;
    return of(level).map([&](const std::shared_ptr<const Assets>& assets) { return withThingsOf(level, *assets); });
}

} // namespace sw::cli
