// The nodes that the original game would play a level with, for counting its limits.
#pragma once

#include "formats/level_file.h"
#include "limits/built_map.h"

namespace sw::formats {

/// For a level that was read from `source`, or from no WAD. A UDMF map only ever gets a draft.
limits::NodeSource nodeSourceOf(std::optional<MapSource> source);

} // namespace sw::formats
