// The resources of a level as an engine is handed them.
#pragma once

#include "document/doom_engines.h"
#include "formats/output_level.h"

#include <stop_token>

namespace sw::editor {

/// Fills in the files of `launch`, whose engine is known, and what they hold. `copy` stands for the level's own file,
/// and is empty where the IWAD has the level. What the engine cannot load is written to `converted`, as one more WAD.
Result<void> stackForPlay(Launch& launch, formats::OutputLevel level, const QString& copy, const QString& converted,
                          const std::stop_token& stop);

} // namespace sw::editor
