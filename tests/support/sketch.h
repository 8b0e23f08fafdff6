// Small levels written down as polygons, without the drawing kernel.
#pragma once

#include "level/sector_level.h"

#include <map>
#include <vector>

namespace sw::test {

/// Points in whole map units.
std::vector<Point> points(std::initializer_list<std::pair<int, int>> units);
/// Clockwise.
std::vector<Point> rectangle(int left, int bottom, int right, int top);

/// Anticlockwise round the origin, and not in whole units.
std::vector<Point> circle(int corners, double radius);

/// Polygons that touch must share whole edges, which become two-sided lines.
class Sketch {
public:
    /// The first loop is the clockwise outline. Any others are anticlockwise holes.
    Sketch& sector(const std::vector<std::vector<Point>>& loops, int floor = 0, int ceiling = 128, int light = 192);
    Sketch& thing(int x, int y, int angle = 0, int type = doom::kPlayerStart);

    const Records& records() const { return records_; }
    SectorLevel level() const { return SectorLevel(records_); }

private:
    VertexId vertex(Point at);

    Records records_;
    std::map<Point, VertexId> vertices_;
    std::map<Segment, LineId> lines_;
};

} // namespace sw::test
