// Floors and ceilings: gathered column by column during the walk, then projected back onto the checkerboard.
#pragma once

#include "render/sink.h"

#include <span>
#include <utility>

namespace sw::render {

/// A floor or a ceiling in the flat look.
struct Plane {
    float height = 0; ///< Above the eye.
    Rgb colour;
    std::uint8_t light = 0;

    /// The flat look's ids spell out what they name, so the board needs no table of them.
    static constexpr SurfaceId surfaceOf(Rgb colour, std::uint8_t light) {
        return SurfaceId{std::uint32_t{light} << 24 | colour.packed()};
    }
    static constexpr Plane of(float height, SurfaceId surface) {
        const auto bits = static_cast<std::uint32_t>(surface);
        return {height, Rgb::of(bits), static_cast<std::uint8_t>(bits >> 24)};
    }
};

/// Readies the sink to draw these rows of a plane.
void setPlaneRows(const View& view, const Plane& plane, Range rows, Sink auto& sink) {
    for (int row = rows.first; row < rows.end; ++row) {
        const float depth = view.planeDepth(row, plane.height);
        const float factor = brightness(plane.light, depth) * kPlaneShade;
        sink.setPlaneRow(row, {depth, shaded(plane.colour, factor), shaded(plane.colour, factor * kDarkTileShade)});
    }
}

/// Those of `rows` above and below `others`.
void forEachRowOnlyIn(Range rows, Range others, auto visit) {
    for (int row = rows.first; row < std::min(rows.end, others.first); ++row)
        visit(row);
    for (int row = std::max(rows.first, others.end); row < rows.end; ++row)
        visit(row);
}

/// A part of a plane with at most one range of rows in each column.
struct Visplane {
    /// Calls `visit(row, columns)` for each of its runs along a row. `starts` has an entry for each row of the screen.
    void forEachSpan(std::span<std::int16_t> starts, auto visit) const {
        Range before;
        for (std::int16_t column = columns.first; column <= columns.end; ++column) {
            const Range now = column < columns.end && !rows[column].empty() ? rows[column] : Range{};
            if (now.first == before.first && now.end == before.end)
                continue;
            forEachRowOnlyIn(before, now, [&](int row) { visit(row, Range{starts[row], column}); });
            forEachRowOnlyIn(now, before, [&](int row) { starts[row] = column; });
            before = now;
        }
    }

    float height = 0; ///< Above the eye.
    SurfaceId surface{};
    Range columns;
    std::span<Range> rows; ///< By column. Only those within `columns` mean anything.
};

class VisplanePool {
public:
    /// `rows` has an entry for each column of each visplane.
    VisplanePool(std::span<Visplane> visplanes, std::span<Range> rows, int width);

    /// Whether a floor and a ceiling can still be claimed.
    bool hasRoom() const { return used_ + 2 <= visplanes_.size(); }
    /// The rows by column of a visplane in which all of `columns` are empty, for the caller to mark.
    std::span<Range> claim(float height, SurfaceId surface, Range columns);

    /// Draws every visplane and empties the pool.
    void flush(const View& view, Sink auto& sink) {
        for (const Visplane& visplane : visplanes_.first(used_)) {
            setPlaneRows(view, Plane::of(visplane.height, visplane.surface), markedRows(visplane), sink);
            for (int column = visplane.columns.first; column < visplane.columns.end; ++column)
                if (!visplane.rows[column].empty())
                    sink.drawPlane(column, visplane.rows[column], TileRay::of(view.eye, view.ray(column)));
        }
        used_ = 0;
    }

    /// Empties the pool, for the caller to draw. The visplanes last until the next claim.
    std::span<const Visplane> take() { return visplanes_.first(std::exchange(used_, 0)); }
    static Range markedRows(const Visplane& visplane);

private:
    std::span<Visplane> visplanes_;
    std::size_t used_ = 0;
};

} // namespace sw::render
