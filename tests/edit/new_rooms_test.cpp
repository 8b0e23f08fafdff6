// Rooms that are drawn with chosen materials.
#include "editing.h"
#include "support/monkey.h"

using namespace sw;
using namespace sw::test;

namespace {

edit::ChosenMaterials mossGoldAndBrick() {
    return {Material::builtIn("moss"), Material::builtIn("gold"), Material::builtIn("brick")};
}

} // namespace

TEST_CASE("a room drawn in the void gets the chosen materials, and its neighbour's for the rest") {
    const SectorLevel first = withSector(room(), 1, 1, {.ceilingMaterial = Material::builtIn("water")});
    edit::ChosenMaterials chosen = mossGoldAndBrick();
    chosen.ceiling = {};
    const SectorLevel level = sound(edit::draw(first, rectangle(256, 64, 512, 192), true, chosen));
    const SectorId added = sectorAt(level, 300, 100);
    CHECK(level.sectors()[added].floor == 8);
    CHECK(level.sectors()[added].floorMaterial == chosen.floor);
    CHECK(level.sectors()[added].ceilingMaterial == Material::builtIn("water"));
    for (const HalfEdge edge : level.edgesOf(added)) {
        const Sidedef& side = *level.sidedef(edge);
        CHECK((level.sidedef(edge.twin()) ? side.lower : side.middle) == chosen.wall);
    }
    const SectorId old = sectorAt(level, 1, 1);
    CHECK(level.sectors()[old] == first.sectors()[old]);
    for (const HalfEdge edge : level.edgesOf(old))
        CHECK((level.sidedef(edge)->middle != chosen.wall && level.sidedef(edge)->lower != chosen.wall));
}

TEST_CASE("a stroke that only splits a sector takes no notice of the chosen materials") {
    const std::vector<Point> stroke = GENERATE(rectangle(64, 64, 128, 128), rectangle(0, 0, 128, 256));
    CHECK(sound(edit::draw(room(), stroke, true, mossGoldAndBrick())) == sound(edit::draw(room(), stroke, true)));
}

TEST_CASE("random rooms with chosen materials add no defect, and stay in their footprint") {
    int dressed = 0;
    for (unsigned seed = 0; seed < 60; ++seed) {
        Monkey monkey(seed);
        const Box area = Box::around({}, std::array{4, 8, 50}[seed % 3] * kUnit);
        SectorLevel level;
        for (int step = 0; step < 6; ++step) {
            CAPTURE(seed, step);
            std::vector<Point> corners(3);
            Box box;
            for (Point& corner : corners) {
                corner = monkey.pointIn(area);
                box.include(corner);
            }
            const Result<SectorLevel> plain = edit::draw(level, corners, true);
            const Result<SectorLevel> drawn = edit::draw(level, corners, true, mossGoldAndBrick());
            REQUIRE(drawn.has_value() == plain.has_value());
            if (!drawn)
                continue;
            REQUIRE(defects(*drawn) == kNoDefects);
            CHECK(changesOutside(level, *drawn, {box, true}) == kNoChanges);
            dressed += *drawn != *plain ? 1 : 0;
            level = monkey.varied(*plain);
        }
    }
    CHECK(dressed > 100);
}
