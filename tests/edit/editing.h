// Shorthand for the tests of edits.
#pragma once

#include "edit/draw.h"
#include "edit/properties.h"
#include "support/catch.h"
#include "support/defects.h"
#include "support/sketch.h"

namespace sw::test {

/// The level that an edit gave, which must be sound.
inline SectorLevel sound(const Result<SectorLevel>& result) {
    INFO((result ? "" : result.error().message));
    REQUIRE(result.has_value());
    CHECK(defects(*result) == kNoDefects);
    return *result;
}

inline SectorLevel withRoom(const SectorLevel& level, int left, int bottom, int right, int top) {
    return sound(edit::draw(level, rectangle(left, bottom, right, top), true));
}

inline SectorLevel withPillar(const SectorLevel& level, int left, int bottom, int right, int top) {
    return sound(edit::carve(level, rectangle(left, bottom, right, top)));
}

inline SectorId sectorAt(const SectorLevel& level, int x, int y) {
    return level.sectorAt(Point::units(x, y));
}

inline SectorLevel withSector(const SectorLevel& level, int x, int y, const edit::SectorChange& change) {
    return sound(edit::changeSectors(level, std::array{sectorAt(level, x, y)}, change));
}

/// 256 units square from the origin, with its floor at 8.
inline SectorLevel room() {
    return withSector(withRoom({}, 0, 0, 256, 256), 1, 1, {.floor = 8});
}

inline std::optional<int> floorAt(const SectorLevel& level, int x, int y) {
    const Sector* sector = level.sectors().find(sectorAt(level, x, y));
    return sector ? std::optional<int>(sector->floor) : std::nullopt;
}

/// They must exist.
inline std::vector<VertexId> verticesAt(const SectorLevel& level, const std::vector<Point>& places) {
    std::vector<VertexId> found;
    for (const auto& [id, vertex] : level.vertices())
        if (std::ranges::count(places, vertex.at) > 0)
            found.push_back(id);
    REQUIRE(found.size() == places.size());
    return found;
}

/// The line between two corners, which must exist.
inline LineId lineBetween(const SectorLevel& level, int x1, int y1, int x2, int y2) {
    const Segment wanted = Segment{Point::units(x1, y1), Point::units(x2, y2)}.sorted();
    for (const LineId line : level.linesIn(wanted.box()))
        if (level.segment(line).sorted() == wanted)
            return line;
    FAIL("no line from " << describe(wanted.from) << " to " << describe(wanted.to));
    return {};
}

} // namespace sw::test
