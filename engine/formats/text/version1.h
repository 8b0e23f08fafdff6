// Brings the records of a version 1 `.level` up to date.
#pragma once

#include "level/records.h"

namespace sw::formats {

/// Version 1 kept long texture names among the extras, and with Hexen's specials also specials, arguments, ids, heights
/// and sector types.
void liftVersion1(Records& records);

} // namespace sw::formats
