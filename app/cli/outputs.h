// How commands write levels, and what they refuse to write.
#pragma once

#include "check/check.h"
#include "formats/output.h"

namespace sw::cli {

/// Refuses to write over `input`, unless the output is the same kind of file and `keepsAll` of it.
Result<void> protectInput(const formats::LevelFile& input, const std::string& output, bool keepsAll);

/// Refuses to write over a WAD that holds more than maps, unless `force` is set or `source` brings the rest along.
Result<void> protectWad(const std::string& output, bool force, const formats::Wad* source = nullptr);

/// Prints the levels' problems. Errors stop any output but a `.level`, unless `force` is set. For a WAD, names
/// are looked up in each level's resources, which are all that it will have if `iwadNamed`.
Result<void> checkBeforeWriting(std::span<const formats::OutputLevel> levels, const std::string& output, bool force,
                                bool iwadNamed = false, check::Scope scope = check::Scope::All);

/// Writes the levels and prints the warnings. A pack has to fit the board, and follows `firmware` if there is any.
/// A WAD that is replaced is backed up.
Result<void> writeOutput(std::span<const formats::OutputLevel> levels, const std::string& output,
                         formats::ByteView firmware = {});

/// Writes the WAD `source` with some maps replaced, and prints the warnings. The old file is backed up.
Result<void> writeWad(const formats::LevelFile& source, std::span<const formats::ReplacedMap> maps,
                      const std::string& output);

} // namespace sw::cli
