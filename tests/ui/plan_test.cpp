#include "edit/draw.h"
#include "edit/move.h"
#include "formats/assets/resource_stack.h"
#include "plan_art/sector_plan.h"
#include "support/catch.h"
#include "support/freedoom.h"

#include <random>

using namespace sw;

namespace {

/// Changes one thing about a level or its look, near `middle`.
void meddle(SectorLevel& level, ui::PlanLook& look, Point middle, std::mt19937& random) {
    const auto below = [&](std::size_t limit) { return static_cast<int>(random() % limit); };
    const std::vector<LineId> near = level.linesIn(Box::around(middle, 400 * kUnit));
    const LineId line = near[below(near.size())];
    const VertexId vertex = level.lines()[line].from;
    const SectorId sector = level.sectorOf({line, !level.lines()[line].front});
    const ThingId thing{static_cast<std::uint32_t>(below(level.things().idLimit()))};
    const Point place = level.vertices()[vertex].at + Point{(below(81) - 40) * kUnit, (below(81) - 40) * kUnit};
    const std::array<operations::Selection, 5> parts{vertex, line, sector, thing, {}};
    Records records = level.records();
    switch (below(9)) {
    case 0: look.hover = parts[below(parts.size())]; return;
    case 1: look.selection = look.selection.toggled(parts[below(parts.size())]); return;
    case 2: level = edit::moveVertices(level, {{vertex, place}}).value_or(level); return;
    case 3:
        level = edit::carve(level, std::array{place, place + Point::units(30, 5), place + Point::units(9, 40)})
                    .value_or(level);
        return;
    case 4: records.things.modify(thing).at = place; break;
    case 5: records.lines.modify(line).special ^= 1U; break;
    case 6: records.lines.erase(line); break; // Leaves its sectors open.
    case 7: look.absent = look.absent.toggled(thing); return;
    default:
        if (sector)
            records.sectors.modify(sector) = {.floor = static_cast<std::int16_t>(below(900) - 400),
                                              .light = static_cast<std::int16_t>(below(256))};
    }
    level = level.with(records);
}

} // namespace

TEST_CASE("A plan that is repainted in part equals one that is drawn afresh") {
    const auto assets = test::must(formats::resourcesFor(&test::freedoomFile(1), "doom"));
    const SectorLevel original = test::freedoomMap("E1M1");
    const Point middle = original.things()[original.playerStart()].at;
    using Fill = editor::PlanFill;
    for (const auto& [scale, ratio, fill] :
         {std::tuple(1.0, 1.0, Fill::FloorColour), std::tuple(0.37, 1.5, Fill::Flats),
          std::tuple(0.5, 2.0, Fill::Light), std::tuple(0.04, 1.0, Fill::Height)}) {
        const ui::Viewport view{{toUnits(middle.x) + 0.3, toUnits(middle.y), scale}, {360, 400}};
        SectorLevel level = original;
        ui::PlanLook look{assets, fill, 32, true};
        ui::SectorPlan plan;
        std::mt19937 random(static_cast<std::uint32_t>(fill));
        for (int step = 0; step < 60; ++step) {
            CAPTURE(scale, step);
            meddle(level, look, middle, random);
            const bool same = plan.draw(view, ratio, level, look) == ui::SectorPlan().draw(view, ratio, level, look);
            REQUIRE(same);
        }
    }
}

TEST_CASE("A plan with an overlay, a filter and a tracing picture is repainted in part without a seam") {
    const SectorLevel original = test::freedoomMap("E1M1");
    const Point middle = original.things()[original.playerStart()].at;
    const ui::Viewport view{{toUnits(middle.x) + 200.3, toUnits(middle.y), 0.45}, {300, 300}};
    QImage stripes(90, 70, QImage::Format_ARGB32);
    for (int index = 0; index < 90 * 70; ++index)
        stripes.setPixel(index % 90, index / 90, qRgba(index % 256, index / 90 * 3, 90, index % 200));
    using Overlay = editor::PlanOverlay;
    const Overlay overlay = GENERATE(Overlay::Automap, Overlay::Sound, Overlay::Secrets);
    SectorLevel level = original;
    ui::PlanLook look{
        .assets = std::make_shared<Assets>(),
        .details = true,
        .filter = {2},
        .overlay = overlay,
        .sound = std::make_shared<SoundReach>(Listeners(level).hearing(std::array{level.sectorAt(middle)})),
        .tracing = {ui::TracingPicture::sizesOf(stripes), toUnits(middle.x), toUnits(middle.y) + 200, 333}};
    ui::SectorPlan plan;
    std::mt19937 random(static_cast<std::uint32_t>(overlay));
    for (int step = 0; step < 25; ++step) {
        CAPTURE(overlay, step);
        meddle(level, look, middle, random);
        const bool same = plan.draw(view, 1, level, look) == ui::SectorPlan().draw(view, 1, level, look);
        REQUIRE(same);
    }
}

TEST_CASE("The plan repaints only the pixels that a change touches") {
    const SectorLevel level = test::freedoomMap("E1M1");
    const Point middle = level.things()[level.playerStart()].at;
    const ui::Viewport view{{toUnits(middle.x), toUnits(middle.y), 0.25}, {600, 600}};
    const ui::PlanLook look{.assets = std::make_shared<Assets>(), .details = true};
    ui::SectorPlan plan;
    const QImage before = plan.draw(view, 1, level, look);
    CHECK(plan.pixelsDrawn() == 600 * 600);
    plan.draw(view, 1, level, look);
    CHECK(plan.pixelsDrawn() == 0);

    Records records = level.records();
    records.things.modify(level.playerStart()).at = middle + Point::units(64, 0);
    const bool changed = plan.draw(view, 1, level.with(records), look) != before;
    CHECK(changed);
    CHECK(plan.pixelsDrawn() < 30 * 50);
}
