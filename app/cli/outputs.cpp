#include "outputs.h"

#include "formats/archive/archive_output.h"
#include "formats/file_lock.h"
#include "formats/files.h"
#include "formats/flash/board_export.h"
#include "formats/overwriting.h"
#include "formats/plain/plain_header.h"
#include "formats/wad/node_source.h"
#include "formats/wad/wad.h"
#include "messages.h"

#include <filesystem>

namespace sw::cli {
namespace {

using formats::LevelFile;
using formats::OutputFormat;

Result<void> reported(const Result<formats::Warnings>& written) {
    return written.map([](const formats::Warnings& warnings) {
        for (const std::string& warning : warnings)
            say("warning", warning);
    });
}

bool isSameMap(const std::optional<formats::MapSource>& one, const std::optional<formats::MapSource>& other) {
    return one && other && one->index == other->index && one->file.path() == other->file.path() &&
           one->file.wad()->bytes() == other->file.wad()->bytes();
}

/// The index in `now` of a level of the same file as it was `before`, unless the level has changed.
Result<std::size_t> stillThere(const LevelFile& before, std::size_t index, const LevelFile& now) {
    const std::string& name = before.levels()[index].name;
    const bool samePlace = index < now.levels().size() && now.levels()[index].name == name;
    Result<std::size_t> found = samePlace ? index : now.find(name);
    const Result<Level> level = found.and_then([&](std::size_t place) { return now.load(place); });
    if (level && now.format() == before.format() && *level == *before.load(index))
        return found;
    return badInput("{}: another program has changed {} meanwhile, so nothing was written; run the command again",
                    now.path(), name.empty() ? "it" : name);
}

} // namespace

Result<void> unlessLosing(const std::string& lost, const std::string& output) {
    if (lost.empty())
        return {};
    return badInput("{}: this file holds {}, which would be lost; write to another file, or pass --force", output,
                    lost);
}

Result<void> stoppedByErrors(const std::string& output) {
    return refused("{} was not written; mend the errors above, or pass --force", output);
}

bool isForDoom(const std::string& output) {
    const OutputFormat format = formats::outputFormatOf(output).value_or(OutputFormat::Wad);
    return format == OutputFormat::Wad || format == OutputFormat::Pk3;
}

Result<void> protectInput(const LevelFile& input, const std::string& output, bool keepsAll) {
    const Result<OutputFormat> format = formats::outputFormatOf(output);
    const bool sameKind =
        input.format() != LevelFile::Format::Pack && format == (input.wad() ? OutputFormat::Wad : OutputFormat::Level);
    if ((formats::sameFile(input.path(), output) && !(sameKind && keepsAll)) || formats::sameFile(input.mod(), output))
        return badInput("{}: this is also an input, and would lose part of what it holds; write to another file",
                        output);
    return {};
}

Result<void> protectOutput(std::span<const formats::OutputLevel> levels, const std::string& output, bool force) {
    return force ? Result<void>() : unlessLosing(formats::lostByWriting(levels, output), output);
}

Result<void> protectOutput(const LevelFile& whole, const std::string& output, bool force,
                           std::span<const formats::OutputLevel> needingPictures) {
    if (force || formats::sameFile(whole.path(), output))
        return {};
    return unlessLosing(whole.wad() ? formats::lostByWriting(*whole.wad(), output, needingPictures)
                                    : formats::lostByCopying(whole.path(), output),
                        output);
}

Result<void> checkBeforeWriting(std::span<const formats::OutputLevel> levels, const std::string& output, bool force,
                                bool iwadNamed, check::Scope scope, bool withPictures) {
    const bool forDoom = isForDoom(output);
    const bool forEditing = formats::outputFormatOf(output).map(formats::isForEditing).value_or(false);
    const bool errorsStop = !force && !forEditing;
    bool stopped = false;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        if (levels[index].baked)
            continue;
        const auto& assets = levels[index].assets;
        const check::Pictures pictures{forDoom && assets ? assets->resources() : nullptr, iwadNamed, withPictures,
                                       !forDoom && !forEditing};
        const limits::NodeSource nodes = forDoom ? formats::nodeSourceOf(levels[index].source) : nullptr;
        for (const check::Problem& problem : check::findProblems(levels[index].level, pictures, scope, {}, nodes)) {
            const bool stops = errorsStop && problem.severity == check::Severity::Error;
            say(stops ? "error" : "warning", levels[index].shownTitle(index) + ": " + problem.message);
            stopped = stopped || stops;
        }
    }
    if (stopped)
        return stoppedByErrors(output);
    return {};
}

Result<void> writeOutput(std::span<const formats::OutputLevel> levels, const std::string& output) {
    return formats::lockFile(output).and_then(
        [&](const formats::FileLock&) { return reported(formats::writeLevels(levels, output, formats::Backup::Yes)); });
}

Result<std::vector<std::string>> writePack(std::span<const formats::OutputLevel> levels, const std::string& output,
                                           formats::ByteView firmware, formats::PackKind kind) {
    return formats::lockFile(output)
        .and_then([&](const formats::FileLock&) { return formats::writeForBoard(levels, output, firmware, {}, kind); })
        .and_then([](const formats::BoardReport& report) {
            return reported(report.warnings).map([&] { return report.description; });
        });
}

Result<void> writePlain(std::span<const formats::OutputLevel> levels, const std::string& output) {
    return formats::lockFile(output).and_then(
        [&](const formats::FileLock&) { return reported(formats::writePlainHeader(levels, output)); });
}

Result<void> writeEdited(const LevelFile& source, const formats::OutputLevel& level, const std::string& output) {
    if (source.format() != LevelFile::Format::Level || !formats::sameFile(source.path(), output))
        return writeOutput({&level, 1}, output);
    return formats::lockFile(output).and_then([&](const formats::FileLock&) {
        return source.reopen()
            .and_then([&](const LevelFile& now) { return stillThere(source, 0, now); })
            .and_then([&](std::size_t) { return reported(formats::writeLevels({&level, 1}, output)); });
    });
}

Result<void> writeWad(const LevelFile& source, std::vector<formats::ReplacedMap> maps, const std::string& output,
                      std::span<const formats::OutputLevel> needingPictures) {
    if (std::error_code gone; std::filesystem::is_directory(output, gone) && formats::sameFile(source.path(), output)) {
        for (const auto& [wad, own] : formats::mapsByWad(source, maps))
            if (Result<void> written = writeWad(wad, own, wad.path()); !written)
                return written;
        return {};
    }
    const Result<formats::FileLock> lock = formats::lockFile(output);
    if (!lock)
        return failure(lock);
    const Result<LevelFile> now = formats::sameFile(source.path(), output) ? source.reopen() : source;
    if (!now)
        return failure(now);
    for (formats::ReplacedMap& map : maps) {
        if (map.index < now->levels().size() && isSameMap(source.sourceOf(map.index), now->sourceOf(map.index)))
            continue;
        const Result<std::size_t> index = stillThere(source, map.index, *now);
        if (!index)
            return failure(index);
        map.index = *index;
    }
    if (!now->wad())
        return reported(formats::writeArchiveWith(now->path(), formats::mapsByWad(*now, maps), output));
    return reported(formats::writeWadWith(*now, maps, output, formats::Backup::Yes, {}, needingPictures));
}

} // namespace sw::cli
