#include "operations.h"

#include "edit/draw.h"
#include "edit/move.h"
#include "edit/properties.h"
#include "edit/remove.h"
#include "edit/topology.h"

namespace sw::cli {
namespace {

using formats::JsonFields;

/// How far, in map units, a place may be from the line that it means.
constexpr int kLineReach = 4;

Point readPlace(JsonFields& in) {
    in.require({"at"});
    return in.point("at").value_or(Point{});
}

std::vector<Point> readStroke(JsonFields& in) {
    in.require({"points"});
    return in.points("points");
}

Result<LineId> lineAt(const SectorLevel& level, Point at) {
    std::vector<std::pair<double, LineId>> near;
    for (const LineId id : level.linesIn(Box::around(at, kLineReach * kUnit)))
        near.emplace_back(distance(at, nearestOn(level.segment(id), at)), id);
    std::ranges::sort(near);
    if (near.empty() || near[0].first > kLineReach)
        return refused("no line is within {} units of {}", kLineReach, describe(at));
    if (near.size() > 1 && near[1].first == near[0].first)
        return refused("several lines are equally near {}; name a place along the one you mean", describe(at));
    return near[0].second;
}

Result<std::vector<VertexId>> verticesAt(const SectorLevel& level, std::span<const Point> places) {
    std::vector<VertexId> vertices;
    for (const Point place : places) {
        const std::size_t before = vertices.size();
        for (const LineId line : level.linesIn(Box::around(place)))
            for (const VertexId end : {level.lines()[line].from, level.lines()[line].to})
                if (level.vertices()[end].at == place)
                    vertices.push_back(end);
        if (vertices.size() == before)
            return refused("there is no vertex at {}", describe(place));
    }
    return vertices;
}

Result<std::vector<SectorId>> sectorsAt(const SectorLevel& level, std::span<const Point> places) {
    std::vector<SectorId> sectors;
    for (const Point place : places)
        if (!sectors.emplace_back(level.sectorAt(place)))
            return refused("there is no sector at {}", describe(place));
    return sectors;
}

Operation readMove(JsonFields& in) {
    in.require({"vertices", "by"});
    const std::vector<Point> places = in.points("vertices");
    const Point by = in.point("by").value_or(Point{});
    return [=](const SectorLevel& level) {
        return verticesAt(level, places).and_then([&](const std::vector<VertexId>& vertices) {
            return edit::transform(level, vertices, {}, edit::Transform::shiftBy(by));
        });
    };
}

Operation readDelete(JsonFields& in) {
    in.require({"vertices"});
    return [places = in.points("vertices")](const SectorLevel& level) {
        return verticesAt(level, places).and_then([&](const std::vector<VertexId>& vertices) {
            return edit::deleteVertices(level, vertices);
        });
    };
}

Operation readJoin(JsonFields& in) {
    in.require({"at"});
    return [places = in.points("at")](const SectorLevel& level) {
        return sectorsAt(level, places).and_then([&](const std::vector<SectorId>& sectors) {
            return edit::joinSectors(level, sectors);
        });
    };
}

Operation readDraw(JsonFields& in) {
    const std::vector<Point> points = readStroke(in);
    const bool closed = in.boolean("closed").value_or(false);
    return [=](const SectorLevel& level) { return edit::draw(level, points, closed); };
}

Operation readCarve(JsonFields& in) {
    return [points = readStroke(in)](const SectorLevel& level) { return edit::carve(level, points); };
}

Operation readSector(JsonFields& in) {
    const Point at = readPlace(in);
    const edit::SectorChange change{.floor = in.integer<std::int16_t>("floor"),
                                    .ceiling = in.integer<std::int16_t>("ceiling"),
                                    .light = in.integer<std::uint8_t>("light"),
                                    .floorMaterial = in.material("floor_material"),
                                    .ceilingMaterial = in.material("ceiling_material"),
                                    .wallMaterial = in.material("wall_material"),
                                    .special = in.integer<std::uint16_t>("special"),
                                    .tag = in.integer<std::uint16_t>("tag")};
    return [=](const SectorLevel& level) {
        return sectorsAt(level, std::array{at}).and_then([&](const std::vector<SectorId>& sectors) {
            return edit::changeSectors(level, sectors, change);
        });
    };
}

/// "action" is Hexen's special, and is followed by its arguments.
std::optional<edit::ActionChange> readAction(JsonFields& in) {
    edit::ActionChange change{in.integer<int>("action")};
    bool any = change.special.has_value();
    for (std::size_t index = 0; index < kArgumentKeys.size(); ++index) {
        change.arguments[index] = in.integer<int>(kArgumentKeys[index]);
        any = any || change.arguments[index];
    }
    return any ? std::optional(change) : std::nullopt;
}

Operation readLine(JsonFields& in) {
    const Point at = readPlace(in);
    const edit::LineChange change{.flags = in.integer<std::uint16_t>("flags"),
                                  .special = in.integer<std::uint16_t>("special"),
                                  .tag = in.integer<std::uint16_t>("tag")};
    const edit::SideChange paint{
        .upper = in.material("upper"), .middle = in.material("middle"), .lower = in.material("lower")};
    const std::optional<edit::ActionChange> action = readAction(in);
    return [=](const SectorLevel& level) -> Result<SectorLevel> {
        const Result<LineId> line = lineAt(level, at);
        if (!line)
            return failure(line);
        if (level.hasHexenSpecials() && (change.special || change.tag))
            return refused(R"(this map has Hexen's specials; give "action" and "arg0" to "arg4")");
        Result<SectorLevel> changed = edit::changeLines(level, {&*line, 1}, change);
        if (changed && action)
            changed = edit::changeActions(*changed, {&*line, 1}, {}, *action);
        if (!changed || !(paint.upper || paint.middle || paint.lower))
            return changed;
        return edit::changeSides(*changed, bothSidesOf(*line), paint);
    };
}

Operation readThing(JsonFields& in) {
    const edit::ThingChange thing{.at = readPlace(in),
                                  .angle = in.integer<std::int16_t>("angle"),
                                  .type = in.integer<std::uint16_t>("type").value_or(doom::kPlayerStart),
                                  .flags = in.integer<std::uint16_t>("flags")};
    return [=](const SectorLevel& level) { return edit::placeThing(level, thing); };
}

Operation readUndo(JsonFields&) {
    return {};
}

constexpr std::array kKinds = std::to_array<OperationKind>({
    {"draw", readDraw},
    {"carve", readCarve},
    {"move", readMove},
    {"delete", readDelete},
    {"sector", readSector},
    {"join", readJoin},
    {"line", readLine},
    {"thing", readThing},
    {"undo", readUndo},
});

} // namespace

std::span<const OperationKind> operationKinds() {
    return kKinds;
}

} // namespace sw::cli
