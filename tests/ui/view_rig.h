// The window, worked through its 3-D view.
#pragma once

#include "rig.h"
#include "ui/view/sight.h"

#include <QTest>

namespace sw::test {

/// The start looks east at a step up and a step down in the ceiling, 192 units away.
inline SectorLevel stagedRoom() {
    return Sketch()
        .sector({rectangle(0, 0, 256, 256)}, 0, 96)
        .sector({rectangle(256, 0, 384, 256)}, 16, 72)
        .thing(64, 128)
        .level();
}

struct ViewRig : Rig {
    static constexpr SectorId kRoom{0};
    static constexpr SectorId kStage{1};

    explicit ViewRig(const SectorLevel& level = stagedRoom()) { load(level); }

    ui::ViewPanel& view() { return window().view(); }
    const Sector& operator[](SectorId id) { return level().sectors()[id]; }
    std::size_t steps() { return document().history().position(); }

    /// Where the view shows a place.
    QPoint spot(Vec2 place, float z) { return view().sight().lens().toScreen(place, z).value().toPoint(); }
    QPoint floor() { return spot({240, 128}, 0); }
    QPoint stageFloor() { return spot({320, 128}, 16); }
    QPoint riser() { return spot({256, 128}, 8); }
    QPoint lintel() { return spot({256, 128}, 80); }
    QPoint farWall() { return spot({384, 100}, 45); }

    void mouse(QTest::MouseAction action, QPoint at) {
        hoverOn(view(), at);
        QTest::mouseEvent(action, window().windowHandle(), Qt::LeftButton, {}, view().mapTo(&window(), at));
    }
    void choose(const char* material) {
        workspace().changeSettings([&](editor::Settings& settings) { settings.material = *Material::parse(material); });
    }
};

} // namespace sw::test
