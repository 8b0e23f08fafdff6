#include "formats/archive/archive_output.h"
#include "formats/files.h"
#include "formats/profile_files.h"
#include "inputs.h"
#include "level/target.h"
#include "messages.h"
#include "outputs.h"
#include "projects.h"
#include "script.h"

#include <deque>

namespace sw::cli {
namespace {

constexpr std::size_t kMaxUndoDepth = 10'000;

/// A sector level that takes the place of nothing, or of a maze.
Result<Level> withFirstTarget(const SectorLevel& level, const std::string& name, const EditOptions& options) {
    return withTarget({withGuess(level, formats::installedProfiles(), {name}), name}, options);
}

Result<Level> afterEdit(const Level& before, const Level::Content& content, const EditOptions& options) {
    const auto* sectors = std::get_if<SectorLevel>(&content);
    if (!sectors)
        return Level{content, before.name};
    if (before.maze())
        return withFirstTarget(*sectors, before.name, options);
    return Level{withGuessRevised(*before.sectorLevel(), *sectors), before.name};
}

Result<Level> runScript(Level level, const std::vector<Step>& steps, FileResources& pictures,
                        const EditOptions& options) {
    if (steps.empty())
        say("warning", options.script + ": the script is empty, so nothing was edited");

    // No more snapshots are kept than the script can undo.
    const auto undos = static_cast<std::size_t>(std::ranges::count_if(steps, &Step::isUndo));
    std::deque<Level> history;
    bool forgot = false;
    const auto resources = [&] {
        return pictures.of(level).map([](const std::shared_ptr<const Assets>& assets) { return assets->resources(); });
    };
    const operations::Context context{.resources = resources,
                                      .profiles = &formats::installedProfiles(),
                                      .warn = [](const std::string& loss) { say("warning", loss); }};
    const auto perform = [&](const Step& step) -> Result<void> {
        if (step.isUndo()) {
            if (history.empty())
                return forgot ? refused("a script can go back at most {} operations", kMaxUndoDepth)
                              : refused("there is nothing to undo");
            level = history.back();
            history.pop_back();
            return {};
        }
        return (*step.operation)(level, context)
            .and_then([&](const Level::Content& content) { return afterEdit(level, content, options); })
            .and_then([&](const Level& next) { return pictures.withThings(next); })
            .map([&](const Level& next) {
                history.push_back(std::exchange(level, next));
                forgot = forgot || history.size() > kMaxUndoDepth;
                if (history.size() > std::min(undos, kMaxUndoDepth))
                    history.pop_front();
            });
    };

    for (const Step& step : steps) {
        const Result<void> done = perform(step);
        if (done)
            continue;
        const auto refusal =
            refused("{}: {}: {} refused: {}", options.script, step.place(), step.name, done.error().message);
        if (!options.keepGoing)
            return refusal;
        say("warning", refusal.value().message);
    }
    return level;
}

/// `file` is null for a new level.
Result<void> editAndCheck(const formats::LevelFile* file, formats::OutputLevel& output, const EditOptions& options) {
    FileResources pictures(file, options);
    const auto findAssets = [&]() -> Result<void> {
        if (isForDoom(options.output))
            return pictures.of(output.level).map([&](const std::shared_ptr<const Assets>& found) {
                output.assets = found;
            });
        if (file && !output.assets)
            output.assets = file->assets();
        return {};
    };
    return findAssets()
        .and_then([&] { return pictures.withThings(output.level); })
        .and_then([&](const Level& level) {
            output.level = level;
            return readScript(options.script);
        })
        .and_then([&](const std::vector<Step>& steps) { return runScript(output.level, steps, pictures, options); })
        .and_then([&](const Level& edited) {
            output.level = edited;
            return findAssets(); // The script may have told another game.
        })
        .and_then(
            [&] { return checkBeforeWriting({&output, 1}, options.output, options.force, options.iwad.has_value()); });
}

Result<void> editFile(const formats::LevelFile& file, const EditOptions& options) {
    const bool intoArchive = formats::isArchiveOutput(file, options.output);
    const Result<formats::OutputFormat> format = formats::outputFormatOf(options.output);
    if (!format && !intoArchive)
        return failure(format);
    const Result<std::size_t> index =
        (options.force || intoArchive ? Result<void>() : protectInput(file, options.output, true)).and_then([&] {
            return chooseOne(file, options.map);
        });
    if (!index)
        return failure(index);
    const Result<Level> level = loadLevel(file, *index, options);
    if (!level)
        return failure(level);

    formats::OutputLevel output{*level, titleOf(file, *index), {}, file.sourceOf(*index)};
    const bool intoWad = intoArchive || (output.source && format == formats::OutputFormat::Wad);
    // What is written with the map in it: all of the archive, or the map's own WAD.
    const formats::MapSource whole = intoWad && !intoArchive ? *output.source : formats::MapSource{file, *index};
    return (intoWad ? protectOutput(whole.file, options.output, options.force)
                    : protectOutput({&output, 1}, options.output, options.force))
        .and_then([&] { return editAndCheck(&file, output, options); })
        .and_then([&] {
            return intoWad ? writeWad(whole.file, {{*whole.index, output.level}}, options.output)
                           : writeEdited(file, output, options.output);
        });
}

} // namespace

Result<void> runEdit(const EditOptions& given) {
    EditOptions options = given;
    if (Result<void> entered = options.file ? enterProject(*options.file, options) : Result<void>(); !entered)
        return entered;
    if (formats::sameFile(options.script, options.output))
        return badInput("{}: this is also the script; write to another file", options.output);
    if (options.file)
        return openLevelFile(*options.file, options).and_then([&](const formats::LevelFile& file) {
            if (file.wad() && formats::sameFile(file.mod(), options.output))
                options.output = file.path();
            return editFile(file, options);
        });

    if (const Result<formats::OutputFormat> format = formats::outputFormatOf(options.output); !format)
        return failure(format);
    const Result<Level> blank = withFirstTarget({}, options.map.value_or(""), options);
    if (!blank)
        return failure(blank);
    formats::OutputLevel output{*blank, options.map.value_or(formats::stemOf(options.output))};
    return protectOutput({&output, 1}, options.output, options.force)
        .and_then([&] { return editAndCheck(nullptr, output, options); })
        .and_then([&] { return writeOutput({&output, 1}, options.output); });
}

} // namespace sw::cli
