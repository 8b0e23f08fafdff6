// What `solve` and `check` share.
#pragma once

#include "check/play.h"
#include "formats/wad/wad_writer.h"
#include "projects.h"

namespace sw::cli {

/// The name under which `export` writes the level, which decides what its bosses do and what map a demo is for.
inline std::string slotOf(const InputLevel& input, const Level& level) {
    return input.entry ? input.name : formats::markerNameOf(level);
}

} // namespace sw::cli
