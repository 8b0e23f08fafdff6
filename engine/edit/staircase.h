// Stairs along a straight or curved way, which meet the floors at both of its ends.
#pragma once

#include "edit/chosen_materials.h"
#include "level/error.h"
#include "level/sector_level.h"

namespace sw::edit {

struct Stairway {
    static constexpr int kMaxSteps = 256;

    Point from; ///< The middle of one end.
    Point to;
    double degrees = 0; ///< How far it turns anticlockwise on its way. Less than a full turn.
    int width = 64;
    int steps = 0; ///< 0 for as many as suit the climb and the length.
    int rise = 16; ///< Of each step, where the ends do not give two heights to meet.
    ChosenMaterials materials;
};

struct Step {
    /// Its sides, in the direction of the way. Both have as many corners.
    std::vector<Point> left;
    std::vector<Point> right;
    Sector sector;
};

struct Flight {
    std::vector<Step> steps; ///< At least one.
    Material wall;
    /// Of the floors before the first step and after the last. Empty where the stairs end in the air or the void.
    std::optional<int> startHeight;
    std::optional<int> endHeight;
};

/// Refuses stairs that a player could not climb, or that are too short or too tightly curved for their steps.
Result<Flight> planFlight(const SectorLevel& level, const Stairway& way);

/// The steps replace what lies under them.
Result<SectorLevel> staircase(const SectorLevel& level, const Stairway& way);

} // namespace sw::edit
