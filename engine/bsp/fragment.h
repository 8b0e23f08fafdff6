// What the builder sorts: fragments of lines, each carrying one or both of its line's sides.
#pragma once

#include "bsp/buffer.h"
#include "level/sector_level.h"

namespace sw::bsp {

/// In map units.
struct Place {
    double x = 0;
    double y = 0;
};

/// A whole linedef. Every distance is measured from one of these, so error never accumulates.
struct Ruler {
    /// The line has a length.
    Ruler(LineId line, const Segment& segment)
        : id(line), origin{toUnits(segment.from.x), toUnits(segment.from.y)},
          run{toUnits(segment.direction().x), toUnits(segment.direction().y)} {
        const double length = sw::distance(segment.from, segment.to);
        normal = {-run.y / length, run.x / length};
    }

    LineId id;
    Place origin;
    Place run;
    Place normal; ///< The unit vector to the left.

    /// Positive on the left.
    double distance(Place p) const { return normal.x * (p.x - origin.x) + normal.y * (p.y - origin.y); }
    Place at(double part) const { return {origin.x + run.x * part, origin.y + run.y * part}; }
    bool runsWith(const Ruler& other) const { return run.x * other.run.x + run.y * other.run.y > 0; }
    Segment segment() const {
        const auto exact = [](Place p) {
            return Point{static_cast<Coord>(p.x * kUnit), static_cast<Coord>(p.y * kUnit)};
        };
        return {exact(origin), exact(at(1))};
    }
};

/// A place nearer than this to a line is on it. Far above the rounding error, and far below a coordinate's step.
inline constexpr double kOnLine = 1e-6;

struct Fragment {
    Place start;
    Place end;
    double from = 0; ///< As in `Seg`.
    double to = 1;
    const Ruler* line = nullptr;
    bool front = false;
    bool back = false;
    /// Nothing in its set is behind it, so it can divide neither that set nor any part of it.
    bool spent = false;
    /// It is of a line as that used to be, and only shows an update the way to the segs that must go.
    bool outdated = false;
};

using Fragments = Buffer<Fragment>;

/// Which of a line's sides get segs, and where.
struct Shape {
    Segment segment;
    bool front = false;
    bool back = false;

    /// That of a line without segs, or of none at all, is empty.
    static Shape of(const SectorLevel& level, LineId id) {
        const Linedef* line = level.lines().find(id);
        if (!line || (!line->front && !line->back))
            return {};
        const Segment segment{level.vertices()[line->from].at, level.vertices()[line->to].at};
        return segment.from == segment.to ? Shape{} : Shape{segment, bool(line->front), bool(line->back)};
    }

    bool empty() const { return !front && !back; }
    Fragment whole(const Ruler& line) const { return {line.origin, line.at(1), 0, 1, &line, front, back}; }
    bool operator==(const Shape&) const = default;
};

/// Every line that gets segs. The fragments point into `rulers`, which starts empty.
Fragments wholeLines(const SectorLevel& level, Buffer<Ruler>& rulers);

/// Keeps in `fragments`, from `first` on, what is right of the partition, and puts in `left` the rest. Where a line is
/// cut depends on it and the partition alone, so a line that is sent down a tree again reaches the same leaves.
void divide(Fragments& fragments, std::size_t first, const Ruler& partition, Fragments& left);

} // namespace sw::bsp
