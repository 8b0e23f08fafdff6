// Random edits of every kind. A test that includes this links `edit`.
#pragma once

#include "edit/draw.h"
#include "edit/helpers/doors.h"
#include "edit/paste.h"
#include "edit/remove.h"
#include "edit/stairs.h"
#include "edit/topology.h"
#include "support/catch.h"
#include "support/footprint.h"

#include <random>
#include <set>

namespace sw::test {

struct Edit {
    std::string_view name;
    Result<SectorLevel> result;
    Footprint footprint;
};

class Monkey {
public:
    explicit Monkey(unsigned seed) : random_(seed) {}

    int upTo(std::size_t highest) { return static_cast<int>(random_() % (highest + 1)); }
    Point pointIn(const Box& box) {
        const Point size = box.high - box.low;
        const int east = upTo(size.x / kUnit);
        return box.low + Point::units(east, upTo(size.y / kUnit));
    }

    Edit edit(const SectorLevel& level, const Box& area) {
        const int kind = level.linesIn(area).empty() ? 0 : upTo(9);
        return kind < 5    ? stroke(level, area, kind)
               : kind < 8  ? move(level, area, kind == 7)
               : kind == 8 ? erase(level, area)
                           : paste(level, area);
    }

    /// Also stairs, doors, and the commands on a line or a sector.
    Edit anyEdit(const SectorLevel& level, const Box& area) {
        const std::vector<LineId> lines = level.linesIn(area);
        const int kind = lines.empty() ? 0 : upTo(5);
        if (kind < 4)
            return edit(level, area);
        return kind == 4 ? prefab(level, area) : command(level, lines[upTo(lines.size() - 1)], area);
    }

    /// Gives every sector a floor of its own, so that a wrong label shows.
    SectorLevel varied(const SectorLevel& level) {
        Records records = level.records();
        for (const auto& entry : level.sectors())
            records.sectors.modify(entry.first).floor = static_cast<std::int16_t>(-upTo(999));
        return level.with(records);
    }

private:
    Edit stroke(const SectorLevel& level, const Box& area, int kind) {
        std::vector<Point> corners(3 + upTo(3));
        Box box;
        for (Point& corner : corners)
            box.include(corner = pointIn(area));
        if (kind == 4)
            return {"carve", edit::carve(level, corners), {box}};
        if (kind == 3)
            return {
                "open stroke", edit::draw(level, corners, false), {box, true, edit::voidFilledBeyond(level, corners)}};
        return {"closed stroke", edit::draw(level, corners, true), {box, true}};
    }

    Edit prefab(const SectorLevel& level, const Box& area) {
        const Point from = pointIn(area);
        const Point to = pointIn({from + Point::units(2, 2), area.high + Point::units(2, 2)});
        if (upTo(1) == 0)
            return {"door", edit::door(level, {from, to}), {{from, to}}};
        return {"stairs", edit::stairs(level, from, to, 2, 8), {{from, to}}};
    }

    Edit command(const SectorLevel& level, LineId line, const Box& area) {
        const Linedef& record = level.lines()[line];
        const SectorId sector = level.sectorOf({line, false});
        switch (upTo(3)) {
        case 0: return {"delete sector", edit::deleteSectors(level, std::array{sector}), {level.boundsOf(sector)}};
        case 1: {
            Box box = reachOf(level, std::array{record.from, record.to});
            if (record.back) // One sector takes in the other.
                for (const HalfEdge edge : bothSidesOf(line))
                    box.include(level.boundsOf(level.sectorOf(edge)));
            return {"delete line", edit::deleteLines(level, std::array{line}), {box}};
        }
        default: {
            const Point near = nearestOn(level.segment(line), pointIn(area));
            return {"split", edit::splitLine(level, line, near), {Box::around(near.rounded())}};
        }
        }
    }

    std::vector<VertexId> someVertices(const SectorLevel& level, const Box& area) {
        const std::vector<LineId> lines = level.linesIn(area);
        std::set<VertexId> chosen;
        for (int count = upTo(3); count >= 0; --count)
            chosen.insert(level.lines()[lines[upTo(lines.size() - 1)]].from);
        return {chosen.begin(), chosen.end()};
    }

    static Box reachOf(const SectorLevel& level, std::span<const VertexId> vertices) {
        Box box;
        for (const VertexId vertex : vertices)
            for (const LineId line : level.linesAt(vertex))
                box.include(level.segment(line).box());
        return box;
    }

    edit::Transform anyTransform(const Box& area, bool turning) {
        const Point from = pointIn(area);
        if (!turning)
            return edit::Transform::shiftBy(pointIn(area) - from);
        return upTo(1) == 0 ? edit::Transform::rotation(from, upTo(359)) : edit::Transform::scaling(from, -1, 1);
    }

    Edit move(const SectorLevel& level, const Box& area, bool turning) {
        const std::vector<VertexId> vertices = someVertices(level, area);
        const edit::Transform how = anyTransform(area, turning);
        Box footprint = reachOf(level, vertices);
        for (const VertexId vertex : vertices)
            footprint.include(*how(level.vertices()[vertex].at));
        return {"move", edit::transform(level, vertices, {}, how), {footprint}};
    }

    Edit erase(const SectorLevel& level, const Box& area) {
        const std::vector<VertexId> vertices = someVertices(level, area);
        return {"delete vertices", edit::deleteVertices(level, vertices), {reachOf(level, vertices)}};
    }

    Edit paste(const SectorLevel& level, const Box& area) {
        const Point corner = pointIn(area);
        const SectorLevel clip = edit::copy(level, level.linesIn(Box::spanning(corner, pointIn(area))), {});
        const edit::Transform how = anyTransform(area, upTo(1) == 0);
        Box footprint;
        for (const auto& entry : clip.vertices())
            footprint.include(*how(entry.second.at));
        return {"paste", edit::paste(level, clip, how), {footprint}};
    }

    std::mt19937 random_;
};

} // namespace sw::test
