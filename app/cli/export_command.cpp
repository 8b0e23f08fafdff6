#include "edit/convert.h"
#include "formats/archive/zip_paths.h"
#include "formats/files.h"
#include "formats/flash/carried_level.h"
#include "formats/flash/flash_image.h"
#include "inputs.h"
#include "level/target.h"
#include "messages.h"
#include "outputs.h"
#include "project/build.h"
#include "project/level_loader.h"
#include "project/project_file.h"
#include "projects.h"

namespace sw::cli {
namespace {

using formats::LevelFile;
using formats::OutputFormat;

/// Loads levels in the map format that is asked for.
class ExportLoader {
public:
    explicit ExportLoader(const ExportOptions& options) : options_(options) {}

    /// `assetsOf` gives a level's resources, which may be null.
    template <class AssetsOf>
    Result<formats::OutputLevel> load(const LevelPlace& place, const std::string& title, const CommonOptions& told,
                                      const AssetsOf& assetsOf) {
        const Result<Level> level = loadLevel(place.file, place.index, told);
        const Result<std::shared_ptr<const Assets>> assets = level.and_then(assetsOf);
        if (!assets)
            return failure(assets);
        return inFormat(*assets ? withThingsOf(*level, **assets) : *level, title).map([&](const Level& converted) {
            return formats::OutputLevel{converted, title, *assets, place.file.sourceOf(place.index)};
        });
    }

    Result<Level> inFormat(const Level& level, const std::string& title) {
        if (!options_.mapFormat)
            return level;
        const Result<edit::Converted> converted = edit::convert(level, *options_.mapFormat);
        if (!converted)
            return failure(title, converted);
        for (const std::string& loss : converted->losses)
            say("warning", fmt::format("{}: {}", title, loss));
        if (converted->hasGamesNamespace && !advised_) {
            say("note", fmt::format("the namespace is \"{}\"; dsda-doom's releases need --port dsda",
                                    converted->level.asSectors().dialect().udmfNamespace));
            advised_ = true;
        }
        return converted->level;
    }

private:
    const ExportOptions& options_;
    bool advised_ = false;
};

Result<void> checkForExport(std::span<const formats::OutputLevel> levels, const ExportOptions& options,
                            bool withPictures) {
    return checkBeforeWriting(levels, options.output, options.force, options.iwad.has_value(), check::Scope::Quick,
                              withPictures);
}

/// Whether a WAD that is written whole would be without pictures that it has now, in other files.
bool leavesResources(const LevelFile& file, const ExportOptions& options) {
    const std::string mod = formats::modAround(file.path());
    const bool staysInMod = mod.empty() || formats::sameFile(mod, formats::archiveAround(options.output));
    return !formats::sameFile(file.path(), options.output) && (!options.resources.empty() || !staysInMod);
}

/// Every map gets fresh nodes, and every other lump stays.
Result<void> rebuildWad(const LevelFile& file, const ExportOptions& options) {
    std::vector<formats::OutputLevel> levels;
    std::vector<formats::ReplacedMap> maps;
    FileResources resources(&file, options);
    ExportLoader loader(options);
    for (std::size_t index = 0; index < file.levels().size(); ++index) {
        const auto output = loader.load({file, index}, titleOf(file, index), options,
                                        [&](const Level& loaded) { return resources.of(loaded); });
        if (!output)
            return failure(output);
        levels.push_back(*output);
        maps.push_back({.index = index, .level = output->level, .rebuild = true});
    }
    const std::span needingPictures(levels.data(), leavesResources(file, options) ? levels.size() : 0);
    return protectOutput(file, options.output, options.force, needingPictures)
        .and_then([&] { return checkForExport(levels, options, !needingPictures.empty()); })
        .and_then([&] { return writeWad(file, maps, options.output, needingPictures); });
}

Result<void> gather(const std::string& path, const Input& input, const ExportOptions& options, OutputFormat format,
                    ExportLoader& loader, std::vector<formats::OutputLevel>& levels) {
    const bool alone = options.files.size() == 1;
    const bool holdsOne = formats::isForEditing(format);
    if (holdsOne && (!alone || input.levels.size() > 1))
        return badInput("{}: a {} holds one level; {}", options.output, formats::endingOf(options.output),
                        alone ? fmt::format("choose one of the {} in {} with --map", input.levels.size(), path)
                              : "export one file at a time");
    if (input.file && input.file->wad() && format == OutputFormat::Wad && !options.map)
        say("note",
            path + ": only its maps and the pictures that they use are taken, since it is one of several files");

    const CommonOptions& told = input.options;
    std::map<std::string, std::shared_ptr<const Assets>> ownAssets;
    for (const InputLevel& level : input.levels) {
        if (!level.place)
            return failure(level.place);
        const LevelFile& file = level.place->file;
        if (const Result<void> safe = protectInput(file, options.output, !file.wad()); !safe && !options.force)
            return safe;
        const bool makesPack = formats::isPack(format) && !options.plain;
        if (makesPack && file.inPack(level.place->index)) {
            levels.push_back(formats::carriedOver(*file.pack(), level.place->index));
            continue;
        }
        // What happens to be installed may advise on a WAD, but must not change the bytes of a pack.
        const bool needsIwad =
            isForDoom(options.output) || (holdsOne && file.wad()) || told.iwad || !told.resources.empty();
        std::shared_ptr<const Assets>& own = ownAssets[file.path()];
        if (!own && !holdsOne && !needsIwad)
            own = file.assets();
        const auto output = loader.load(*level.place, level.title(), told, [&](const Level& loaded) {
            return needsIwad ? FileResources(&file, told).of(loaded) : own;
        });
        if (!output)
            return failure(output);
        levels.emplace_back(*output).cellPixels = options.cellPixels.value_or(1);
    }
    return {};
}

/// Among several files, --map chooses within those that can hold more than one level.
Result<Input> openForExport(const std::string& path, const ExportOptions& options) {
    if (options.map && options.files.size() > 1 && !project::isProjectPath(path)) {
        CommonOptions whole = options;
        whole.map.reset();
        if (Result<Input> input = openInput(path, whole);
            !input || (input->file->format() == LevelFile::Format::Level && input->levels.size() == 1))
            return input;
    }
    return openInput(path, options);
}

/// The project's levels in the map format that is asked for, by their places.
Result<std::map<std::size_t, Level>> convertedLevels(const project::Project& project, const ExportOptions& options) {
    std::map<std::size_t, Level> levels;
    project::LevelLoader files(project);
    ExportLoader loader(options);
    for (std::size_t index = 0; options.mapFormat && index < project.levels.size(); ++index) {
        const project::ProjectLevel& entry = project.levels[index];
        const Result<Level> level =
            files.load(entry)
                .and_then([&](const project::LoadedLevel& loaded) { return files.output(entry, loaded); })
                .and_then(
                    [&](const formats::OutputLevel& output) { return loader.inFormat(output.level, output.title); });
        if (!level)
            return failure(level);
        levels.emplace(index, *level);
    }
    return levels;
}

Result<void> printIfAsked(const std::vector<std::string>& description, const ExportOptions& options) {
    for (const std::string& line : description)
        if (Result<void> printed = options.report ? printResult(withoutControls(line)) : Result<void>(); !printed)
            return printed;
    return {};
}

/// A project, or a pack that was built from one. The levels of any files that follow it lengthen the campaign.
bool isCampaign(const Input& input) {
    return !input.file || (input.file->pack() && input.file->pack()->isCampaign());
}

Result<void> buildProject(project::Project project, const ExportOptions& options) {
    project.board.withFirmware = project.board.withFirmware || options.withFirmware;
    const Result<project::BuildReport> report = convertedLevels(project, options).and_then([&](const auto& converted) {
        return project::build(project, {options.output, converted, options.force, options.force});
    });
    if (!report)
        return failure(report);
    for (const std::string& warning : report->warnings)
        say("warning", warning);
    for (const std::string& error : report->errors)
        say(options.force ? "warning" : "error", error);
    if (report->outcome == project::BuildReport::Outcome::WouldLoseData)
        return unlessLosing(report->lost, report->output);
    if (report->outcome == project::BuildReport::Outcome::HasErrors)
        return stoppedByErrors(report->output);
    return printIfAsked(report->description, options);
}

Result<OutputFormat> formatFor(const std::string& output, const ExportOptions& options) {
    if (output.empty() && options.plain)
        return badInput("--plain needs --output, such as -o levels.h");
    if (output.empty())
        return badInput("--output is required, unless a project that has an output is built; see --help");
    Result<OutputFormat> format = formats::outputFormatOf(output);
    if (format && options.mapFormat && !isForDoom(output) && format != OutputFormat::Level)
        return badInput("{}: --map-format or --udmf writes a .wad, a .pk3 or a .level", output);
    if (options.report && options.plain)
        return badInput("{}: --report describes a flash pack, and --plain writes none", output);
    if (format && options.report && !formats::isPack(*format))
        return badInput("{}: --report describes a flash pack, which is a .bin, a .hex or a .h", output);
    if (format && options.withFirmware && format != OutputFormat::PackBin && format != OutputFormat::PackHex)
        return badInput("{}: --with-firmware writes a .bin or a .hex", output);
    if (format && options.plain && format != OutputFormat::PackHeader)
        return badInput("{}: --plain writes a .h", output);
    if (format && options.cellPixels && format != OutputFormat::Picture)
        return badInput("{}: --cell-size is for a .png", output);
    return format;
}

/// From a WAD to a WAD, or from a zip to a zip that needs nothing besides.
bool staysWhole(const LevelFile& file, OutputFormat format, const ExportOptions& options) {
    if (file.wad())
        return format == OutputFormat::Wad;
    return file.format() == LevelFile::Format::Archive && formats::fileExists(file.path()) &&
           format == OutputFormat::Pk3 && options.resources.empty();
}

Result<void> exportLevels(const ExportOptions& options, OutputFormat format) {
    const Result<formats::Bytes> firmware = options.withFirmware ? formats::installedFirmware() : formats::Bytes();
    if (!firmware)
        return failure(firmware);
    std::vector<formats::OutputLevel> levels;
    formats::PackKind kind = formats::PackKind::Collection;
    ExportLoader loader(options);
    for (const std::string& path : options.files) {
        const Result<Input> input = openForExport(path, options);
        if (!input)
            return failure(input);
        if (options.files.size() == 1 && input->file && !options.map && staysWhole(*input->file, format, options))
            return rebuildWad(*input->file, options);
        if (levels.empty() && !options.map && isCampaign(*input))
            kind = formats::PackKind::Campaign;
        if (const Result<void> gathered = gather(path, *input, options, format, loader, levels); !gathered)
            return gathered;
    }
    return protectOutput(levels, options.output, options.force)
        .and_then([&] { return checkForExport(levels, options, true); })
        .and_then([&] {
            if (options.plain)
                return writePlain(levels, options.output);
            if (!formats::isPack(format))
                return writeOutput(levels, options.output);
            return writePack(levels, options.output, *firmware, kind).and_then([&](const auto& description) {
                return printIfAsked(description, options);
            });
        });
}

} // namespace

Result<void> runExport(const ExportOptions& options) {
    const std::string& first = options.files.front();
    const Result<OutputFormat> format = formatFor(options.output, options);
    const bool holdsOne = format && formats::isForEditing(*format);
    if (options.files.size() > 1 || options.map || options.plain || holdsOne || !project::isProjectPath(first))
        return format.and_then([&](OutputFormat known) { return exportLevels(options, known); });
    return openProject(first, options).and_then([&](const project::Project& project) {
        return formatFor(options.output.empty() ? project.output : options.output, options).and_then([&](OutputFormat) {
            return buildProject(project, options);
        });
    });
}

} // namespace sw::cli
