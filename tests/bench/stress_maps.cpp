#include "stress_maps.h"

#include "edit/settle.h"
#include "support/as_udmf.h"
#include "support/freedoom.h"
#include "support/sketch.h"

#include <random>

namespace sw::bench {
namespace {

std::vector<Point> circleOf(int corners, int radius) {
    std::vector<Point> points = test::circle(corners, radius);
    std::ranges::transform(points, points.begin(), &Point::rounded);
    return points;
}

SectorLevel roomWithPillar(int half, const std::vector<Point>& pillar, int startX) {
    return test::Sketch().sector({test::rectangle(-half, -half, half, half), pillar}).thing(startX, 0).level();
}

SectorLevel turned(const SectorLevel& level, double radians) {
    const auto turn = [&](Point p) {
        const double x = toUnits(p.x);
        const double y = toUnits(p.y);
        return Point::nearest(x * std::cos(radians) - y * std::sin(radians),
                              x * std::sin(radians) + y * std::cos(radians))
            .rounded();
    };
    Records records = level.records();
    for (const auto& [id, vertex] : level.vertices())
        records.vertices.modify(id).at = turn(vertex.at);
    for (const auto& [id, thing] : level.things())
        records.things.modify(id).at = turn(thing.at);
    return SectorLevel(records);
}

void addCopy(Records& all, const SectorLevel& level, Point shift) {
    const auto after = [](auto& id, std::uint32_t base) { id.value += id ? base : 0; };
    const std::uint32_t vertices = all.vertices.idLimit();
    const std::uint32_t sides = all.sides.idLimit();
    const std::uint32_t sectors = all.sectors.idLimit();
    const bool first = vertices == 0;
    for (const auto& [id, vertex] : level.vertices())
        all.vertices.set({vertices + id.value}, {vertex.at + shift});
    for (const auto& [id, sector] : level.sectors())
        all.sectors.set({sectors + id.value}, sector);
    for (const auto& [id, side] : level.sides()) {
        Sidedef copy = side;
        after(copy.sector, sectors);
        all.sides.set({sides + id.value}, copy);
    }
    for (const auto& [id, line] : level.lines()) {
        Linedef& copy = all.lines.modify(all.lines.add(line));
        after(copy.from, vertices);
        after(copy.to, vertices);
        after(copy.front, sides);
        after(copy.back, sides);
    }
    for (const auto& [id, thing] : level.things())
        if (first || thing.type != doom::kPlayerStart)
            all.things.modify(all.things.add(thing)).at = thing.at + shift;
}

/// In UDMF, since the binary format cannot number so many sides. Rows and columns are a little out of line, so that no
/// partition of one copy serves the next.
SectorLevel tiled(const SectorLevel& level, int columns, int copies) {
    const Box box = level.bounds();
    const int width = toWholeUnits(box.high.x - box.low.x) + 67;
    const int height = toWholeUnits(box.high.y - box.low.y) + 67;
    const int rows = (copies + columns - 1) / columns;
    Records all;
    for (int copy = 0; copy < copies; ++copy) {
        const int row = copy / columns;
        const int column = copy % columns;
        addCopy(all, level,
                Point::units(column * width - columns * width / 2 + 7 * row,
                             row * height - rows * height / 2 + 7 * column) -
                    box.low);
    }
    return test::asUdmf({SectorLevel(all)}).asSectors();
}

SectorLevel roundRoomOf(int corners, int radius) {
    std::vector<Point> outline = circleOf(corners, radius);
    std::ranges::reverse(outline);
    return test::Sketch().sector({outline}).thing(0, 0).level();
}

} // namespace

SectorLevel gridOfRooms(int rooms) {
    constexpr int kSide = 64;
    const auto corner = [&](int x, int y) { return VertexId{static_cast<std::uint32_t>(y * (rooms + 1) + x)}; };
    const auto room = [&](int x, int y) {
        const bool exists = x >= 0 && x < rooms && y >= 0 && y < rooms;
        return exists ? SectorId{static_cast<std::uint32_t>(y * rooms + x)} : SectorId{};
    };
    const Material wall = Material::builtIn("sand");
    Records records;
    const auto addLine = [&](VertexId from, VertexId to, SectorId right, SectorId left) {
        if (right && left)
            records.lines.add({from, to, records.sides.add({.sector = right, .upper = wall, .lower = wall}),
                               records.sides.add({.sector = left, .upper = wall, .lower = wall}), doom::kTwoSided});
        else
            records.lines.add({right ? from : to,
                               right ? to : from,
                               records.sides.add({.sector = right ? right : left, .middle = wall}),
                               {},
                               doom::kBlocking});
    };
    std::mt19937 random(rooms);
    for (int index = 0; index < rooms * rooms; ++index)
        records.sectors.modify(records.sectors.add(edit::defaultSector())).floor =
            static_cast<std::int16_t>(random() % 3 * 8);
    for (int y = 0; y <= rooms; ++y) {
        for (int x = 0; x <= rooms; ++x) {
            records.vertices.add({Point::units((x - rooms / 2) * kSide, (y - rooms / 2) * kSide)});
            if (x < rooms)
                addLine(corner(x, y), corner(x + 1, y), room(x, y - 1), room(x, y));
            if (y < rooms)
                addLine(corner(x, y), corner(x, y + 1), room(x, y), room(x - 1, y));
        }
    }
    records.things.add({Point::units(kSide / 2, kSide / 2)});
    return SectorLevel(records);
}

StressMaps::StressMaps()
    : median(test::freedoomMap("E4M1")), largest(test::freedoomMap("MAP12")), rotated(turned(largest, 0.5)),
      tenfold(tiled(largest, 3, 10)), roundRoom(roundRoomOf(1024, 4096)),
      roundPillar(roomWithPillar(4096, circleOf(256, 2048), -3000)),
      hugeRoom(roomWithPillar(30000, circleOf(8, 64), -500)), smallRoom(roomWithPillar(600, circleOf(8, 64), -500)) {}

} // namespace sw::bench
