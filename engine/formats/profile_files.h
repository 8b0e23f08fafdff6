// The games and ports that a user has added as files.
#pragma once

#include "profile/library.h"

namespace sw::formats {

/// Each NAME.profile in these folders.
std::vector<profile::Library::Source> profileFilesIn(const std::vector<std::string>& folders);

/// The built-in ones, and those of sectorwright/games in the user's and the system's folders for settings. They are
/// read once.
const profile::Library& installedProfiles();

} // namespace sw::formats
