// The file beside a level's own that lists its dismissed warnings: NAME.wad.dismissed, NAME.level.dismissed.
#pragma once

#include "check/dismissal.h"
#include "formats/level_file.h"

#include <map>

namespace sw::project {

/// Where one level's dismissed warnings are kept.
struct DismissedPlace {
    std::string path; ///< Of the file that lists them.
    std::string map;  ///< Its name, after the path of its WAD if that is in a zip. Empty in a file of one level.

    /// `levelPath` may lead into a zip. `mapName` is empty unless it is a WAD's.
    static DismissedPlace of(const std::string& levelPath, const std::string& mapName = {});
    static DismissedPlace of(const formats::LevelFile& file, std::size_t index);

    bool operator==(const DismissedPlace&) const = default;
};

/// By `DismissedPlace::map`.
using DismissedByMap = std::map<std::string, check::Dismissals>;

Result<DismissedByMap> parseDismissed(std::string_view text);
std::string dismissedText(const DismissedByMap& maps);

/// Empty where there is no such file.
Result<DismissedByMap> readDismissedFile(const std::string& path);
/// Removes the file if it would list nothing.
Result<void> writeDismissedFile(const std::string& path, const DismissedByMap& maps);

Result<check::Dismissals> readDismissed(const DismissedPlace& place);
/// Keeps what the file lists for other maps, and so fails if it cannot be read.
Result<void> writeDismissed(const DismissedPlace& place, const check::Dismissals& dismissals);

} // namespace sw::project
