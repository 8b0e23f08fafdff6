#include "support/sketch.h"

#include <numbers>

namespace sw::test {

std::vector<Point> points(std::initializer_list<std::pair<int, int>> units) {
    std::vector<Point> result;
    for (const auto& [x, y] : units)
        result.push_back(Point::units(x, y));
    return result;
}

std::vector<Point> rectangle(int left, int bottom, int right, int top) {
    return points({{left, bottom}, {left, top}, {right, top}, {right, bottom}});
}

std::vector<Point> circle(int corners, double radius) {
    std::vector<Point> loop;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        loop.push_back(Point::nearest(radius * std::cos(angle), radius * std::sin(angle)));
    }
    return loop;
}

Sketch& Sketch::sector(const std::vector<std::vector<Point>>& loops, int floor, int ceiling, int light) {
    // Each surface gets a material of its own, so that a frame shows what was drawn where.
    const auto material = [&](std::size_t surface) {
        const auto all = builtInMaterials().first(16);
        return Material::builtIn(all[(records_.sectors.size() * 5 + surface) % all.size()].name);
    };
    const SectorId id = records_.sectors.add({static_cast<std::int16_t>(floor), static_cast<std::int16_t>(ceiling),
                                              material(0), material(1), static_cast<std::int16_t>(light)});
    for (const auto& loop : loops) {
        for (std::size_t corner = 0; corner < loop.size(); ++corner) {
            const Segment edge{loop[corner], loop[(corner + 1) % loop.size()]};
            const SideId side = records_.sides.add({id, material(7), material(8), material(9)});
            const auto shared = lines_.find(edge.reversed());
            if (shared == lines_.end()) {
                lines_[edge] = records_.lines.add({vertex(edge.from), vertex(edge.to), side, {}, doom::kBlocking});
                continue;
            }
            Linedef& line = records_.lines.modify(shared->second);
            line.back = side;
            line.flags = doom::kTwoSided;
            records_.sides.modify(line.front).middle = {};
            records_.sides.modify(line.back).middle = {};
        }
    }
    return *this;
}

Sketch& Sketch::thing(int x, int y, int angle, int type) {
    records_.things.add({Point::units(x, y), static_cast<std::int16_t>(angle), static_cast<std::uint16_t>(type)});
    return *this;
}

VertexId Sketch::vertex(Point at) {
    VertexId& id = vertices_[at];
    if (!id)
        id = records_.vertices.add({at});
    return id;
}

} // namespace sw::test
