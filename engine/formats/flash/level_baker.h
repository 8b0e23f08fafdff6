// Bakes a level into a flash pack's records: its tree built, and its numbers turned into their meanings.
#pragma once

#include "formats/flash/baked_level.h"
#include "formats/output_level.h"
#include "formats/warnings.h"
#include "level/error.h"

namespace sw::formats {

/// All but the title. Refuses a level that the records' indices cannot describe.
Result<BakedLevel> bake(const OutputLevel& output, Warnings& losses, SeekBars seekBars);

} // namespace sw::formats
