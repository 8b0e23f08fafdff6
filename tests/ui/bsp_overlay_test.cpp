// The live tree, and its picture over the plan.
#include "rig.h"
#include "support/freedoom.h"
#include "ui/view/bsp_cells.h"

using namespace sw;
using namespace sw::test;

TEST_CASE("the BSP overlay comes and goes with its key, and follows the slow mode") {
    Rig rig;
    rig.window().start({});
    rig.frame();
    ui::ViewPanel& view = rig.window().view();
    const auto plan = [&] { return rig.window().plan().grab().toImage(); };
    const QImage plain = plan();
    rig.keys("Ctrl+B");
    const QImage whole = plan();
    CHECK(whole != plain);

    const std::vector<std::uint32_t> all = view.visited();
    rig.keys("Q");
    rig.keys("Tab");
    const std::vector<std::uint32_t> some = view.visited();
    REQUIRE(some.size() < all.size());
    CHECK(std::ranges::equal(some, std::span(all).first(some.size())));
    CHECK(plan() != whole);
    rig.keys("Tab");
    CHECK(plan() == whole);
    rig.keys("Ctrl+B");
    CHECK(plan() == plain);
}

TEST_CASE("an edit patches the tree, and the pause after it brings one fresh tree") {
    Rig rig;
    rig.load(Sketch().sector({rectangle(0, 0, 256, 256)}).sector({rectangle(256, 0, 384, 256)}, 16).level());
    rig.frame();
    const auto tree = [&] { return rig.document().built().scene.tree(); };
    Records records = rig.level().records();
    records.vertices.modify({0}).at.x -= 8 * kUnit;
    rig.document().commit("Move", rig.level().with(records));
    Rig::waitFor([&] { return rig.document().sceneUpToDate(); });
    CHECK_FALSE(tree()->fresh);
    const ui::BspCells cells(rig.document().built().scene);
    CHECK(cells.subsectorCount == 2);
    CHECK(cells.partitions.size() == 1);

    Rig::waitFor([&] { return tree()->fresh; });
    CHECK(rig.document().built().scene.level() == rig.level());
}

TEST_CASE("the BSP overlay's subsectors cover the sectors once") {
    const auto twiceTheArea = [](QPointF from, QPointF to) { return to.x() * from.y() - from.x() * to.y(); };
    const SectorLevel level = freedoomMap("MAP01");
    const bsp::LiveScene scene(level);
    const ui::BspCells cells(scene);
    double enclosed = 0;
    std::size_t sides = 0;
    for (const auto& [id, line] : level.lines()) {
        const scene::Line ends = scene.line(id.value);
        sides += line.back ? 2 : 1;
        enclosed += line.back ? 0 : twiceTheArea({ends.from.x, ends.from.y}, {ends.to.x, ends.to.y});
    }
    double covered = 0;
    for (const QPolygonF& outline : cells.subsectors)
        for (qsizetype corner = 0; corner < outline.size(); ++corner)
            covered -= twiceTheArea(outline[corner], outline[(corner + 1) % outline.size()]);
    CHECK(covered == Approx(enclosed).epsilon(1e-6));
    CHECK(cells.partitions.size() == scene.tree()->nodes.size());
    CHECK(cells.splits.size() <= scene.tree()->segs.size() - sides);
    CHECK(2 * cells.splits.size() >= scene.tree()->segs.size() - sides);
}
