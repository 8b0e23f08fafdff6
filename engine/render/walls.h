// One column of one wall or portal: how it shares out the rows that are still open.
//
// Surfaces are seen from their fronts only, so from outside, a level looks like a doll's house.
#pragma once

#include "common/scene.h"
#include "render/sink.h"

namespace sw::render {

/// A line as the eye meets it. Heights are measured from the eye.
struct Boundary {
    template <scene::AnySector Sector>
    static Boundary wall(const Sector& front, float eyeZ);
    template <scene::AnySector Sector>
    static Boundary portal(const Sector& front, const Sector& back, float eyeZ);

    bool hasWall() const { return solid || openingTop < ceiling || openingBottom > floor; }

    float floor = 0;
    float ceiling = 0;
    /// Both lie from `floor` to `ceiling`. The upper wall is above the opening, and the lower wall below it.
    float openingBottom = 0;
    float openingTop = 0;
    bool solid = false; ///< There is no opening.
    /// The front's plane faces the eye and stops here. One that goes on behind the line is left to a later seg.
    bool endsFloor = false;
    bool endsCeiling = false;
    /// It can hide a part of a thing that stands behind it, which a step up to below the eye cannot.
    bool hasSilhouette = true;
};

/// From top to bottom. Any may be empty.
struct Slices {
    Range ceiling;
    Range upper; ///< All of a one-sided wall.
    Range lower;
    Range floor;
    Range open;
};

inline Slices slice(const View& view, const Boundary& boundary, float inverseDepth, Range open) {
    const float scale = view.focal * inverseDepth;
    const auto row = [&](float height) { return pixelAfter(view.horizon - height * scale, open); };
    const std::int16_t ceiling = row(boundary.ceiling);
    const std::int16_t floor = row(boundary.floor);
    const Range upper{ceiling, row(boundary.openingTop)};
    const Range lower{row(boundary.openingBottom), floor};
    const bool seenOver = boundary.ceiling <= 0 && ceiling > open.first;
    const bool seenUnder = boundary.floor >= 0 && floor < open.end;

    Slices slices{.open = open};
    if (seenOver && seenUnder) // The sector has no height, and is level with the eye.
        return slices;
    if (boundary.endsCeiling)
        slices.ceiling = {open.first, ceiling};
    if (boundary.endsFloor)
        slices.floor = {floor, open.end};
    // A column has one open range, so a wall with open rows on both sides of it is cut away.
    if (boundary.solid || !seenOver)
        slices.upper = upper;
    if (boundary.solid || !seenUnder)
        slices.lower = lower;

    if (boundary.solid)
        slices.open = seenOver ? Range{open.first, ceiling} : seenUnder ? Range{floor, open.end} : Range{};
    if (!boundary.solid && !seenOver && (boundary.endsCeiling || !upper.empty()))
        slices.open.first = upper.end;
    if (!boundary.solid && !seenUnder && (boundary.endsFloor || !lower.empty()))
        slices.open.end = lower.first;
    return slices;
}

void fill(FillSink auto& sink, int column, Range rows, Rgb colour) {
    if (!rows.empty())
        sink.fill(column, rows, colour);
}

/// The open rows that reach a sector through the back of the wall that was sliced.
inline Range rowsFromVoid(const Slices& slices, Range open) {
    return {slices.ceiling.empty() ? open.first : slices.ceiling.end,
            slices.floor.empty() ? open.end : slices.floor.first};
}

/// For a ray that passes from the void into a sector: blanks the rows that miss the sector, and returns the rest.
Range enterFromVoid(const View& view, const scene::AnySector auto& sector, int column, float inverseDepth, Range open,
                    FillSink auto& sink) {
    const Slices slices = slice(view, Boundary::wall(sector, view.z), inverseDepth, open);
    fill(sink, column, slices.ceiling, kBackground);
    fill(sink, column, slices.floor, kBackground);
    return rowsFromVoid(slices, open);
}

} // namespace sw::render
