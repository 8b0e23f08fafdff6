// Writes levels to a file, in the format that its ending names. Every write is atomic, and can be stopped.
#pragma once

#include "formats/level_file.h"
#include "formats/output_level.h"
#include "formats/warnings.h"

#include <span>
#include <stop_token>

namespace sw::formats {

enum class OutputFormat {
    Level,     ///< .level
    Wad,       ///< .wad
    Pk3,       ///< .pk3
    Layout,    ///< .lay
    Tmx,       ///< .tmx
    Tmj,       ///< .tmj
    Table,     ///< .csv
    Picture,   ///< .png
    PackBin,   ///< .bin
    PackHex,   ///< .hex
    PackHeader ///< .h
};

constexpr bool isForMazes(OutputFormat format) {
    return format >= OutputFormat::Layout && format <= OutputFormat::Picture;
}

/// Whether it holds one level to be worked on, and not to be played.
constexpr bool isForEditing(OutputFormat format) {
    return format == OutputFormat::Level || isForMazes(format);
}

constexpr bool isPack(OutputFormat format) {
    return format >= OutputFormat::PackBin;
}

/// In any letter case. The error lists the endings.
Result<OutputFormat> outputFormatOf(const std::string& path);

/// Whether a WAD that is replaced is kept, as by `writeWithBackup`.
enum class Backup : bool { No, Yes };

/// A `.level` takes exactly one level, and a format for mazes one maze. Levels that do not fit the format, or the
/// board, are refused; whether they can be played is for the caller to ask of the `check` module.
Result<Warnings> writeLevels(std::span<const OutputLevel> levels, const std::string& path, Backup backup = Backup::No,
                             const std::stop_token& stop = {});

/// Writes the WAD `source` to `path` with some maps replaced or added. Replaced ones keep their names and places,
/// and all other lumps stay as they are. If no map differs, neither does any byte of the file. The pictures that
/// `needingPictures` use of other files are added.
Result<Warnings> writeWadWith(const LevelFile& source, std::span<const ReplacedMap> maps, const std::string& path,
                              Backup backup = Backup::No, const std::stop_token& stop = {},
                              std::span<const OutputLevel> needingPictures = {});

} // namespace sw::formats
