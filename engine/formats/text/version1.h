// Brings the records of a version 1 `.level` up to date.
#pragma once

#include "level/records.h"

namespace sw::formats {

/// With Hexen's specials, version 1 kept specials, arguments, ids, heights and sector types among the extras.
void liftVersion1(Records& records);

} // namespace sw::formats
