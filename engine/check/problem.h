// Something that is wrong with a level.
#pragma once

#include "level/error.h"
#include "level/maze.h"
#include "level/sector_level.h"

#include <functional>
#include <variant>

namespace sw::check {

enum class Severity {
    Warning,
    Error ///< It would crash the target or make the level unplayable there. Stops an export, but never a save.
};

constexpr std::string_view nameOf(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

struct Fix {
    std::string label; ///< Also names the undo step.
    std::function<Result<SectorLevel>(const SectorLevel&)> apply;
    std::function<Result<Maze>(const Maze&)> applyToMaze; ///< In place of `apply`, for a problem of a maze.
};

/// What to select, so as to show a problem.
using Elements = std::variant<std::vector<VertexId>, std::vector<LineId>, std::vector<SectorId>, std::vector<ThingId>>;

struct Problem {
    Severity severity = Severity::Warning;
    std::string_view kind; ///< Stable, such as "crossing-lines".
    std::string message;   ///< Names the place too, so it can stand alone.
    Box area;              ///< Empty where the problem has no place.
    Elements elements;
    std::optional<Fix> fix;
    /// For a problem of a name or a number wherever it is used, such as "BRICK9". A dismissal then goes by this, and
    /// not by the area.
    std::string subject;
    std::vector<std::string> steps; ///< Of a soft lock: what the player does to get there.
};

using Problems = std::vector<Problem>;

} // namespace sw::check
