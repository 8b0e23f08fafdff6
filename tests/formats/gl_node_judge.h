// Judges a ZNODES lump from its bytes, whichever builder made it. It shares no code with ours.
#pragma once

#include "formats/bytes.h"
#include "level/sector_level.h"

#include <map>
#include <string>

namespace sw::test {

/// How often each kind of fault was found, by its description.
using GlFaults = std::map<std::string, int>;

struct GlVerdict {
    /// What no map excuses: a number out of range, or a subsector that is not a convex, clockwise loop from a line on.
    GlFaults ofShape;
    /// What only an imperfect map excuses: a side that is not drawn, a missing partner, or a place in the wrong sector.
    GlFaults ofFit;
};

/// Reads XGLN, XGL2 and XGL3, and throws if the lump is cut short. `level` is the map in the same WAD.
GlVerdict judgeGlNodes(const SectorLevel& level, formats::ByteView lump);

} // namespace sw::test
