// Runs every check that applies to a level, but for those of play.h, which need the solver.
#pragma once

#include "check/problem.h"
#include "level/level.h"
#include "limits/built_map.h"

#include <stop_token>

namespace sw {
class Resources;
}

namespace sw::check {

/// What the names of textures and flats are looked up in.
struct Pictures {
    const Resources* resources = nullptr; ///< Without any, names are not checked.
    bool complete = false;  ///< The level will be played with just these, so a name that they lack is an error.
    bool converted = false; ///< It will go with its pictures, in a form that its port reads.
    bool forBoard = false;  ///< It goes to the board or into C tables, so its port's weaknesses do not count.
};

enum class Scope : std::uint8_t {
    All,
    /// Finds every error, but leaves out a sector level's slow checks, which give only warnings: those that compare
    /// lines or vertices with one another, and that of what the player sees.
    Quick,
};

/// Errors come first. A fix is refused for any other level than this one, and where it would add a defect.
/// `stop` ends the search between two checks, and the list is then incomplete. Views are held to the original
/// renderer's limits only if there are `nodes`, which suits a level that is bound for a WAD.
Problems findProblems(const Level& level, const Pictures& pictures = {}, Scope scope = Scope::All,
                      const std::stop_token& stop = {}, const limits::NodeSource& nodes = {});

bool hasErrors(const Problems& problems);

} // namespace sw::check
