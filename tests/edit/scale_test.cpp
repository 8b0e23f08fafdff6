// The short cuts that keep edits quick in large levels give what the long way would.
#include "edit/move.h"
#include "edit/paste.h"
#include "editing.h"
#include "geometry/cancellation.h"

using namespace sw;
using namespace sw::test;

namespace {

constexpr int kPillars = 20;

SectorLevel colonnade() {
    SectorLevel level = withRoom({}, 0, 0, 2048, 256);
    for (int pillar = 1; pillar <= kPillars; ++pillar)
        level = sound(edit::carve(level, rectangle(pillar * 64, 96, pillar * 64 + 32, 160)));
    return level;
}

std::vector<VertexId> verticesIn(const SectorLevel& level, const Box& box) {
    std::vector<VertexId> vertices;
    for (const auto& [id, vertex] : level.vertices())
        if (box.contains(vertex.at))
            vertices.push_back(id);
    return vertices;
}

std::vector<HalfEdge> edgesOf(const SectorLevel& level, SectorId sector) {
    return {level.edgesOf(sector).begin(), level.edgesOf(sector).end()};
}

} // namespace

TEST_CASE("what is drawn, carved or pasted at the end of a long row of pillars belongs to their room") {
    const SectorLevel level = colonnade();
    const SectorId hall = level.sectorAt(Point::units(8, 8));
    CHECK(level.sectors().size() == 1);
    CHECK(level.edgesOf(hall).size() == 4 + 4 * kPillars);

    const SectorLevel drawn = withRoom(level, 1600, 100, 1700, 150);
    const SectorId dais = drawn.sectorAt(Point::units(1650, 120));
    REQUIRE(dais);
    CHECK(dais != hall);
    CHECK(drawn.sectors()[dais] == level.sectors()[hall]);
    CHECK(drawn.sectorAt(Point::units(1750, 120)) == hall);

    const SectorLevel clip = withRoom({}, 1600, 100, 1700, 150);
    const SectorLevel pasted = sound(edit::paste(level, clip, {}));
    CHECK(pasted.sectors().size() == 2);
    CHECK(pasted.sectorAt(Point::units(1750, 120)) == hall);
}

TEST_CASE("two edits of one level do not see each other's lines") {
    const SectorLevel level = colonnade();
    const SectorId hall = level.sectorAt(Point::units(8, 8));
    const SectorLevel square = sound(edit::carve(level, rectangle(1600, 100, 1700, 150)));
    const SectorLevel open = sound(edit::draw(level, points({{1600, 100}, {1700, 150}}), false));
    for (const SectorLevel& each : {level, square, open})
        CHECK(edgesOf(each, hall) == edgesOf(SectorLevel(each.records()), hall));
}

TEST_CASE("a shape that is shifted past nothing changes only its places, and one that lands on a wall is merged") {
    const SectorLevel level = withRoom(withRoom({}, 0, 0, 128, 128), 256, 0, 384, 128);
    const std::vector<VertexId> west = verticesIn(level, {{}, Point::units(128, 128)});
    const SectorLevel near = sound(edit::transform(level, west, {}, edit::Transform::shiftBy(Point::units(64, 0))));
    CHECK((near.lines() == level.lines() && near.sides() == level.sides()));
    CHECK(near.bounds().low == Point::units(64, 0));

    const SectorLevel met = sound(edit::transform(level, west, {}, edit::Transform::shiftBy(Point::units(128, 0))));
    CHECK(met.lines().size() == 7);
    CHECK_FALSE(edit::transform(level, west, {}, edit::Transform::shiftBy(Point::units(0, kMaxUnits))).has_value());
}

TEST_CASE("an edit that has been cancelled is left, and the next one runs") {
    const SectorLevel level = colonnade();
    const std::vector<VertexId> all = verticesIn(level, level.bounds());
    const std::array<std::function<Result<SectorLevel>()>, 3> edits{
        [&] { return edit::paste(level, level, edit::Transform::shiftBy(Point::units(8, 8))); },
        [&] { return edit::transform(level, all, {}, edit::Transform::rotation({}, 30)); },
        [&] { return edit::draw(level, points({{0, 128}, {2048, 128}}), false); }};
    for (const auto& work : edits) {
        const std::stop_source source;
        CHECK(Cancellation::run(source.get_token(), work).has_value());
        source.request_stop();
        CHECK_FALSE(Cancellation::run(source.get_token(), work).has_value());
        CHECK(work().has_value());
    }
}
