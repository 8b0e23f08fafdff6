// How commands write levels, and what they refuse to write.
#pragma once

#include "check/check.h"
#include "formats/flash/pack_writer.h"
#include "formats/output.h"

namespace sw::cli {

/// Refuses if `lost` names anything of what `output` holds.
Result<void> unlessLosing(const std::string& lost, const std::string& output);
/// The refusal that follows the errors of levels.
Result<void> stoppedByErrors(const std::string& output);

/// Whether a port will read it: a WAD, a zip or a folder.
bool isForDoom(const std::string& output);

/// Refuses to write over `input`, unless the output is the same kind of file and `keepsAll` of it.
Result<void> protectInput(const formats::LevelFile& input, const std::string& output, bool keepsAll);

/// Prints the levels' problems. Errors stop any output but a `.level` or a maze's own formats, unless `force` is set.
/// For a WAD, names are looked up in each level's resources, which are all that it will have if `iwadNamed`.
Result<void> checkBeforeWriting(std::span<const formats::OutputLevel> levels, const std::string& output, bool force,
                                bool iwadNamed = false, check::Scope scope = check::Scope::All,
                                bool withPictures = false);

/// Refuses to write over a file that holds more than an earlier run would have left there, unless `force` is set.
Result<void> protectOutput(std::span<const formats::OutputLevel> levels, const std::string& output, bool force);
Result<void> protectOutput(const formats::LevelFile& whole, const std::string& output, bool force,
                           std::span<const formats::OutputLevel> needingPictures = {});

/// Writes the levels and prints the warnings. A pack has to fit the board. A WAD that is replaced is backed up.
Result<void> writeOutput(std::span<const formats::OutputLevel> levels, const std::string& output);

/// The same for a pack, which follows `firmware` if there is any. Returns the lines that describe it.
Result<std::vector<std::string>> writePack(std::span<const formats::OutputLevel> levels, const std::string& output,
                                           formats::ByteView firmware, formats::PackKind kind);

/// As `writeOutput`, for a header of plain tables.
Result<void> writePlain(std::span<const formats::OutputLevel> levels, const std::string& output);

/// As `writeOutput`, for a level of `source`. Refuses if that is the output, and another program has changed it.
Result<void> writeEdited(const formats::LevelFile& source, const formats::OutputLevel& level,
                         const std::string& output);

/// Writes the WAD, zip or folder `source` with some maps replaced, and prints the warnings. The old file is backed up.
/// If that is `source` and another program has changed it, the changes are kept; one to these very maps is a failure.
Result<void> writeWad(const formats::LevelFile& source, std::vector<formats::ReplacedMap> maps,
                      const std::string& output, std::span<const formats::OutputLevel> needingPictures = {});

} // namespace sw::cli
