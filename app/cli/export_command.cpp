#include "edit/convert.h"
#include "formats/files.h"
#include "formats/flash/flash_image.h"
#include "inputs.h"
#include "level/target.h"
#include "messages.h"
#include "outputs.h"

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
    Result<formats::OutputLevel> load(const LevelFile& file, std::size_t index, const AssetsOf& assetsOf) {
        const Result<Level> level = loadLevel(file, index, options_);
        const Result<std::shared_ptr<const Assets>> assets = level.and_then(assetsOf);
        if (!assets)
            return failure(assets);
        return inFormat(*assets ? withThingsOf(*level, **assets) : *level, file, index)
            .map([&](const Level& converted) { return formats::OutputLevel{.level = converted, .assets = *assets}; });
    }

private:
    Result<Level> inFormat(const Level& level, const LevelFile& file, std::size_t index) {
        if (!options_.mapFormat)
            return level;
        const Result<edit::Converted> converted = edit::convert(level, *options_.mapFormat);
        if (!converted)
            return failure(titleOf(file, index), converted);
        for (const std::string& loss : converted->losses)
            say("warning", titleOf(file, index) + ": " + loss);
        if (converted->hasGamesNamespace && !advised_) {
            say("note", fmt::format("the namespace is \"{}\"; dsda-doom's releases need --port dsda",
                                    converted->level.asSectors().dialect().udmfNamespace));
            advised_ = true;
        }
        return converted->level;
    }

    const ExportOptions& options_;
    bool advised_ = false;
};

Result<void> checkForExport(std::span<const formats::OutputLevel> levels, const ExportOptions& options) {
    return checkBeforeWriting(levels, options.output, options.force, options.iwad.has_value(), check::Scope::Quick);
}

/// Every map gets fresh nodes, and every other lump stays.
Result<void> rebuildWad(const LevelFile& file, const ExportOptions& options) {
    std::vector<formats::OutputLevel> levels;
    std::vector<formats::ReplacedMap> maps;
    FileResources resources(&file, options);
    ExportLoader loader(options);
    for (std::size_t index = 0; index < file.levels().size(); ++index) {
        const auto output = loader.load(file, index, [&](const Level& loaded) { return resources.of(loaded); });
        if (!output)
            return failure(output);
        levels.push_back(*output);
        maps.push_back({.index = index, .level = output->level, .rebuild = true});
    }
    return checkForExport(levels, options).and_then([&] { return writeWad(file, maps, options.output); });
}

Result<void> gather(const LevelFile& file, const ExportOptions& options, OutputFormat format, ExportLoader& loader,
                    std::vector<formats::OutputLevel>& levels) {
    const bool alone = options.files.size() == 1;
    // Among several files, --map chooses within those that can hold more than one level.
    const bool takenWhole = !alone && file.format() == LevelFile::Format::Level;
    const auto chosen = chooseAll(file, takenWhole ? std::nullopt : options.map);
    if (!chosen)
        return failure(chosen);
    const bool holdsOne = format == OutputFormat::Level || format == OutputFormat::Layout;
    if (holdsOne && (!alone || chosen->size() > 1))
        return badInput("{}: a {} holds one level; {}", options.output, formats::endingOf(options.output),
                        alone ? fmt::format("choose one of the {} in {} with --map", chosen->size(), file.path())
                              : "export one file at a time");
    if (const Result<void> safe = protectInput(file, options.output, !file.wad()); !safe && !options.force)
        return safe;
    if (file.wad() && format == OutputFormat::Wad && !options.map)
        say("note",
            file.path() + ": only its maps and the pictures that they use are taken, since it is one of several files");

    // What happens to be installed may advise on a WAD, but must not change the bytes of a pack.
    const bool needsIwad =
        format == OutputFormat::Wad || (holdsOne && file.wad()) || options.iwad || !options.resources.empty();
    const auto own = holdsOne || needsIwad ? nullptr : file.assets();
    FileResources resources(&file, options);
    for (const std::size_t index : *chosen) {
        const auto output =
            loader.load(file, index, [&](const Level& loaded) { return needsIwad ? resources.of(loaded) : own; });
        if (!output)
            return failure(output);
        levels.push_back({output->level, titleOf(file, index), output->assets, file.sourceOf(index)});
    }
    return {};
}

} // namespace

Result<void> runExport(const ExportOptions& options) {
    const Result<OutputFormat> format = formats::outputFormatOf(options.output);
    if (!format)
        return failure(format);
    if (options.mapFormat && format != OutputFormat::Wad && format != OutputFormat::Level)
        return badInput("{}: --map-format or --udmf writes a .wad or a .level", options.output);
    if (options.withFirmware && format != OutputFormat::PackBin && format != OutputFormat::PackHex)
        return badInput("{}: --with-firmware writes a .bin or a .hex", options.output);
    const Result<formats::Bytes> firmware = options.withFirmware ? formats::installedFirmware() : formats::Bytes();
    if (!firmware)
        return failure(firmware);
    std::vector<formats::OutputLevel> levels;
    ExportLoader loader(options);
    for (const std::string& path : options.files) {
        const Result<LevelFile> file = LevelFile::open(path);
        if (!file)
            return failure(file);
        if (options.files.size() == 1 && file->wad() && format == OutputFormat::Wad && !options.map)
            return protectOutput(*file, options.output, options.force).and_then([&] {
                return rebuildWad(*file, options);
            });
        if (const Result<void> gathered = gather(*file, options, *format, loader, levels); !gathered)
            return gathered;
    }
    return protectOutput(levels, options.output, options.force)
        .and_then([&] { return checkForExport(levels, options); })
        .and_then([&] { return writeOutput(levels, options.output, *firmware); });
}

} // namespace sw::cli
