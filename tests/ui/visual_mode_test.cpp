// Single surfaces, things, walls and tools in the 3-D view, and the places that the view can take.
#include "view_rig.h"

#include "edit/offsets.h"
#include "edit/placement.h"
#include "ui/view/facet_editor.h"
#include "wad_rig.h"

#include <QDialog>

using namespace sw;
using namespace sw::test;
using scene::Facet;
using scene::Part;

namespace {

struct VisualRig : ViewRig {
    explicit VisualRig(const SectorLevel& level = stagedRoom()) : ViewRig(level) {
        keys("Q");
        frame();
    }

    Facet facetAt(QPoint at) { return view().sight().aimAt(at).facet.value(); }
    void keysAt(QPoint at, const QString& sequence) {
        frame();
        hoverOn(view(), at);
        keys(sequence);
    }
    void button(QTest::MouseAction action, QPoint at, Qt::MouseButton which = Qt::LeftButton) {
        hoverOn(view(), at);
        QTest::mouseEvent(action, window().windowHandle(), which, {}, view().mapTo(&window(), at));
    }
};

} // namespace

TEST_CASE_METHOD(VisualRig, "Visual: pasting on the selected wall under a window leaves the one above it") {
    const Facet lower = facetAt(riser());
    const Facet upper = facetAt(lintel());
    const Facet far = facetAt(farWall());
    const Material before = edit::materialOf(level(), upper);
    clickOn(view(), riser());
    clickOn(view(), farWall(), Qt::ControlModifier);
    CHECK(document().selection() == editor::Selection(std::vector<LineId>{{lower.line}, {far.line}}));
    choose("gold");
    keys("Ctrl+V");
    CHECK(edit::materialOf(level(), lower).text() == "gold");
    CHECK(edit::materialOf(level(), far).text() == "gold");
    CHECK(edit::materialOf(level(), upper) == before);

    clickSwatch("Moss");
    CHECK(edit::materialOf(level(), lower).text() == "moss");
    CHECK(edit::materialOf(level(), upper) == before);
    CHECK(steps() == 2);

    clickOn(view(), spot({320, 128}, 72));
    clickSwatch("Gold");
    CHECK(level().sectors()[kStage].ceilingMaterial.text() == "gold");
}

TEST_CASE_METHOD(VisualRig, "Visual: a double click selects the connected walls of one texture") {
    button(QTest::MouseDClick, farWall());
    CHECK(document().surfaces().size() == 3);
    keys("Ctrl+Shift+A");
    CHECK(document().selection().empty());
    keysAt(floor(), "Ctrl+Alt+A");
    CHECK(document().surfaces() == std::vector{Facet{Part::Floor, kRoom.value}});
}

TEST_CASE_METHOD(VisualRig, "Visual: offsets are dragged, copied and pasted, and keys fit, peg and level") {
    const Facet far = facetAt(farWall());
    const Facet lower = facetAt(riser());
    dragOn(view(), farWall(), spot({384, 70}, 35), Qt::MiddleButton);
    const edit::TexturePlacement dragged = edit::placementOf(level(), far);
    CHECK(std::abs(dragged.x + 30) <= 1);
    CHECK(std::abs(dragged.y + 10) <= 1);
    CHECK_THAT(view().hud().pointedFacts().toStdString(), mentions(fmt::format("64 × 64 · offsets {}", dragged.x)));

    keysAt(farWall(), "Ctrl+Alt+C");
    keysAt(riser(), "Ctrl+Alt+V");
    CHECK(edit::placementOf(level(), lower) == dragged);
    keys("F");
    CHECK(edit::placementOf(level(), lower) == edit::TexturePlacement());
    keys("Alt+U");
    CHECK(edit::isUnpegged(level(), lower));
    keys("Ctrl+PgDown");
    CHECK(level().sectors()[kStage].floor == 0);
    CHECK(steps() == 5);
}

TEST_CASE_METHOD(VisualRig, "Visual: a dragged wall moves its line by whole squares") {
    dragOn(view(), farWall(), spot({384, 100}, 45 + 32));
    CHECK(level().bounds().high == Point::units(448, 256));
    CHECK(defects(level()) == kNoDefects);
    CHECK(steps() == 1);
}

TEST_CASE_METHOD(VisualRig, "Visual: a thing is placed, turned, dragged and deleted, and no outline crosses it") {
    keysAt(spot({224, 128}, 0), "Ins");
    const ThingId imp = document().selection().ids<Thing>().at(0);
    CHECK(level().things()[imp].at == Point::units(224, 128));
    keys("Ctrl+Shift+A");
    hoverOn(window().plan(), {2, 2});
    const raster::Frame plain = frame();
    const QPoint body = spot({224, 128}, 24);
    hoverOn(view(), spot({256, 60}, 8));
    const raster::Frame outlined = frame();
    CHECK(outlined != plain);
    // The top of the riser passes behind it.
    for (int row = body.y(); row < riser().y(); ++row)
        if (view().sight().aimAt({body.x(), row}).thing)
            CHECK(outlined.at(body.x(), row) == plain.at(body.x(), row));

    clickOn(view(), body);
    CHECK(document().selection() == editor::Selection(imp));
    wheelOn(view(), body, 1);
    CHECK(level().things()[imp].angle == 225);
    frame();
    dragOn(view(), body, body + spot({192, 96}, 0) - spot({224, 128}, 0));
    CHECK(level().things()[imp].at == Point::units(192, 96));
    keys("Del");
    CHECK(level().things().size() == 1);
}

TEST_CASE_METHOD(VisualRig, "Visual: a tool that is chosen in the view draws on its floor, until Esc") {
    keys("Ctrl+Shift+D");
    CHECK(view().hasFocus());
    dragOn(view(), spot({192, 160}, 0), spot({224, 96}, 0));
    REQUIRE(level().sectors().size() == 3);
    CHECK(level().boundsOf(sectorAt({200, 128})) == Box{Point::units(192, 96), Point::units(224, 160)});
    keys("Esc");
    frame();
    clickOn(view(), farWall());
    CHECK(document().surfaces().size() == 1);
}

TEST_CASE("Visual: a right click opens the browser for the surface, and the label names what was chosen") {
    WadRig rig;
    ui::ViewPanel& view = rig.window().view();
    rig.frame();
    rig.onDialog([&](QDialog&) {
        rig.type("BIGDOOR2");
        rig.keys("Return");
    });
    rig.dragOn(view, view.rect().center(), view.rect().center(), Qt::RightButton);
    rig.frame();
    rig.hoverOn(view, view.rect().center() + QPoint(1, 1));
    CHECK(view.hud().pointedFacts().startsWith("BIGDOOR2 · 128 × 128 · offsets 0, 0"));
}

TEST_CASE_METHOD(VisualRig, "Visual: one key swaps the view and the plan, and one fills the window with mouse look") {
    const QSize docked = view().size();
    keys("Ctrl+Space");
    waitFor([&] { return view().height() > docked.height(); });
    CHECK(window().centralWidget()->isAncestorOf(&view()));
    CHECK(window().plan().isVisible());

    keys("F11");
    CHECK(view().width() == window().width());
    CHECK(QWidget::mouseGrabber() == &view());
    QCursor::setPos(QCursor::pos() - QPoint(100, 0));
    waitFor([&] { return document().camera().angle > 0; });
    keys("Esc");
    CHECK(QWidget::mouseGrabber() == nullptr);

    keys("Ctrl+Space");
    CHECK(window().plan().hasFocus());
    waitFor([&] { return view().size() == docked; });
}

TEST_CASE_METHOD(VisualRig, "Visual: the switches of the picture change it, keep the aim true, and are remembered") {
    const Facet lower = facetAt(riser());
    for (const char* id : {"view.fullbright", "view.tall-pixels", "view.field-of-view-110"}) {
        const raster::Frame before = frame();
        trigger(id);
        CHECK(frame() != before);
        CHECK(facetAt(riser()) == lower);
    }
    CHECK(frame().height() == qRound(view().height() / 1.2));
    restart();
    CHECK(workspace().settings().fullbright);
    CHECK(workspace().settings().tallPixels);
    CHECK(workspace().settings().fieldOfView == 110);
}
