#include "formats/output.h"

#include "formats/archive/pk3_writer.h"
#include "formats/backups.h"
#include "formats/files.h"
#include "formats/flash/board_export.h"
#include "formats/mazes/maze_files.h"
#include "formats/text/level_text.h"
#include "formats/wad/added_pictures.h"
#include "formats/wad/former_map.h"
#include "formats/wad/wad_writer.h"

namespace sw::formats {
namespace {

Result<Bytes> encode(std::span<const OutputLevel> levels, OutputFormat format, const std::string& ending,
                     Warnings& warnings, const std::stop_token& stop) {
    if (levels.empty())
        return badInput("there is no level to write");
    if (format == OutputFormat::Level) {
        if (levels.size() != 1)
            return badInput("a .level holds one level, not {}", levels.size());
        if (const auto& source = levels.front().source;
            source && source->index &&
            rejectsAny(source->file.wad()->lumpsOf(source->file.wad()->maps()[*source->index])))
            warnings.push_back(levels.front().shownTitle(0) + ": its REJECT table stays behind in the WAD");
        return levelText(levels.front().level);
    }
    if (isForMazes(format)) {
        if (levels.size() != 1)
            return badInput("a {} holds one maze, not {}", ending, levels.size());
        if (levels.front().level.maze())
            return encodeMaze(levels.front(), format, warnings);
        return refused("a {} holds a maze, and {} is a sector level; use .level, .wad or a flash pack", ending,
                       levels.front().shownTitle(0));
    }
    return format == OutputFormat::Pk3 ? newPk3(levels, warnings, {}, {}, stop) : newWad(levels, warnings, {}, stop);
}

Result<Warnings> write(const Result<Bytes>& bytes, const std::string& path, Backup backup, const Warnings& warnings,
                       const std::stop_token& stop) {
    if (!bytes)
        return failure(path, bytes);
    return (backup == Backup::Yes ? writeWithBackup(path, *bytes, stop) : writeFile(path, *bytes, stop)).map([&] {
        return warnings;
    });
}

} // namespace

Result<OutputFormat> outputFormatOf(const std::string& path) {
    constexpr auto kEndings =
        std::to_array<std::pair<std::string_view, OutputFormat>>({{".level", OutputFormat::Level},
                                                                  {".wad", OutputFormat::Wad},
                                                                  {".pk3", OutputFormat::Pk3},
                                                                  {".lay", OutputFormat::Layout},
                                                                  {".tmx", OutputFormat::Tmx},
                                                                  {".tmj", OutputFormat::Tmj},
                                                                  {".csv", OutputFormat::Table},
                                                                  {".png", OutputFormat::Picture},
                                                                  {".bin", OutputFormat::PackBin},
                                                                  {".hex", OutputFormat::PackHex},
                                                                  {".h", OutputFormat::PackHeader}});
    for (const auto& [ending, format] : kEndings)
        if (ending == endingOf(path))
            return format;
    return badInput("{}: the name's ending picks the format: use .level, .wad, .pk3, for a maze .lay, .tmx, .tmj, .csv "
                    "or .png, or for a flash pack .bin, .hex or .h",
                    path);
}

Result<Warnings> writeLevels(std::span<const OutputLevel> levels, const std::string& path, Backup backup,
                             const std::stop_token& stop) {
    return outputFormatOf(path).and_then([&](OutputFormat format) {
        if (isPack(format))
            return writeForBoard(levels, path, {}, stop).map([](const BoardReport& report) { return report.warnings; });
        Warnings warnings;
        const Result<Bytes> bytes = encode(levels, format, endingOf(path), warnings, stop);
        Result<Warnings> written = write(bytes, path, backup, warnings, stop);
        if (written && (format == OutputFormat::Tmx || format == OutputFormat::Tmj))
            if (const Result<void> supplied = supplyTileset(path); !supplied)
                written->push_back("Tiled will show no tiles: " + supplied.error().message);
        return written;
    });
}

Result<Warnings> writeWadWith(const LevelFile& source, std::span<const ReplacedMap> maps, const std::string& path,
                              Backup backup, const std::stop_token& stop,
                              std::span<const OutputLevel> needingPictures) {
    assert(source.wad());
    Warnings warnings;
    Result<Bytes> bytes = wadWith(source, maps, warnings, stop);
    // Under another file's name, only the marker can say which map it is.
    if (bytes && source.isNamedByFile() && !source.levels().empty() && !sameFile(source.path(), path)) {
        const auto replaced = std::ranges::find(maps, std::size_t{0}, &ReplacedMap::index);
        const std::string name = asMarkerName(replaced == maps.end() ? source.levels()[0].name : replaced->level.name);
        if (!name.empty())
            bytes = wadWithMapRenamed(*Wad::parse(*bytes), 0, name, warnings);
    }
    if (bytes && !needingPictures.empty())
        bytes = wadWithPictures(*Wad::parse(*bytes), source.path(), needingPictures, warnings);
    return write(bytes, path, backup, warnings, stop);
}

} // namespace sw::formats
