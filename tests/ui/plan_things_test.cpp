// Things on the plan: their sprites, the filter, the statistics, and how areas carry them.
#include "edit/topology.h"
#include "rig.h"
#include "support/freedoom.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QTreeWidget>

using namespace sw;
using namespace sw::test;

namespace {

constexpr At kHardImp{96, 192};
constexpr At kMultiplayerMedikit{192, 192};

/// A start, an imp for the hard skills, a medikit for several players, a zombieman and a box of bullets.
SectorLevel stockedRoom() {
    Records records = Sketch()
                          .sector({rectangle(0, 0, 256, 256)})
                          .thing(32, 32)
                          .thing(96, 192, 90, 3001)
                          .thing(192, 192, 0, 2012)
                          .thing(192, 96, 0, 3004)
                          .thing(128, 32, 0, 2048)
                          .records();
    records.things.modify({1}).flags = 0x4;
    records.things.modify({2}).flags = doom::kAllSkills | 0x10;
    return SectorLevel(records);
}

struct Stocked : Rig {
    Stocked() { load(stockedRoom()); }

    QImage around(At at) { return window().plan().grab(QRect(pixel(at) - QPoint(30, 30), QSize(60, 60))).toImage(); }
    std::string summary() { return dynamic_cast<QLabel&>(widget("filter.summary")).text().toStdString(); }
    bool barShows() { return window().findChild<QWidget*>("filter-bar")->isVisible(); }
    std::string statistic(const QString& name) {
        const auto rows = dynamic_cast<QTreeWidget&>(widget("statistics")).findItems(name, Qt::MatchRecursive);
        QStringList cells;
        for (int skill = 1; skill <= 5 && !rows.empty(); ++skill)
            cells << rows.front()->text(skill);
        return cells.join(' ').toStdString();
    }
};

} // namespace

TEST_CASE_METHOD(Stocked, "things of one size and colour differ by their sprites, and each shows which way it faces") {
    const auto asImp = [&](std::uint16_t type, std::int16_t angle) {
        Records records = stockedRoom().records();
        records.things.modify({1}).type = type;
        records.things.modify({1}).angle = angle;
        document().commit("Change", SectorLevel(records));
        return around(kHardImp);
    };
    document().setResources(freedoomFile(2).assets());
    CHECK(asImp(3001, 90) != asImp(3004, 90));
    CHECK(asImp(3001, 90) != asImp(3001, 135));
    trigger("things.sprites");
    CHECK(asImp(3001, 90) == asImp(3004, 90));
}

TEST_CASE_METHOD(Stocked, "a filter hides things from sight and from picking, and says that it is on") {
    keys("T");
    const QImage withImp = around(kHardImp);
    click(kHardImp);
    CHECK(!barShows());
    keys("Alt+2");
    CHECK(document().selection().empty());
    CHECK(around(kHardImp) != withImp);
    CHECK(summary() == "Showing 4 of 5 things: skill 2");
    click(kHardImp);
    CHECK(document().selection().empty());

    keys("Alt+6");
    drag({-20, -20}, {280, 280});
    CHECK(document().selection() == editor::Selection(std::vector<ThingId>{{0}, {3}, {4}}));
    keys("Alt+7");
    keys("Ctrl+A");
    CHECK(document().selection().size() == 4);
    click(kMultiplayerMedikit);
    CHECK(document().selection() == editor::Selection(ThingId{2}));

    clickOn(widget("filter.show-all"));
    CHECK(!barShows());
    click(kHardImp);
    CHECK(document().selection() == editor::Selection(ThingId{1}));
}

TEST_CASE_METHOD(Stocked, "one kind of thing can be shown alone, and the 3-D view obeys") {
    document().placeCamera({32, 96}, 0);
    const raster::Frame before = frame();
    Q_EMIT window().findChild<QMenu*>("menu.things")->aboutToShow();
    for (QAction* kind : window().findChild<QMenu*>("menu.only-kind")->actions())
        if (kind->text() == "Ammunition")
            kind->trigger();
    CHECK(summary() == "Showing 1 of 5 things: only Ammunition");
    CHECK(!std::ranges::equal(frame().pixels(), before.pixels()));
    keys("Alt+9");
    CHECK(std::ranges::equal(frame().pixels(), before.pixels()));
    CHECK(!barShows());
}

TEST_CASE_METHOD(Stocked, "the statistics count each skill and mode, with drops and doubling, and follow edits") {
    keys("Ctrl+9");
    CHECK(statistic("Monsters") == "1 1 1 2 2");
    CHECK(statistic("Hit points") == "20 20 20 80 80");
    CHECK(statistic("Bullets") == "110 55 55 55 110");
    CHECK(statistic("Health") == "0 0 0 0 0");
    dynamic_cast<QComboBox&>(widget("statistics.mode")).setCurrentIndex(1);
    CHECK(statistic("Health") == "25 25 25 25 25");
    CHECK(statistic("Imp") == "0 0 0 1 1");
    document().select(ThingId{1});
    trigger("edit.delete");
    CHECK(statistic("Imp").empty());
}

TEST_CASE_METHOD(Stocked, "a boxed room takes its things along in vertex and line mode, also those that are hidden") {
    keys("Alt+2");
    keys("V");
    drag({-20, -20}, {280, 280});
    drag({256, 256}, {320, 256});
    keys("L");
    drag({30, -20}, {350, 280});
    keys("Up");
    CHECK(level().things()[{1}].at == Point::units(160, 224));
}

TEST_CASE_METHOD(Rig, "a box takes one area of a joined sector, and a drag from its other area takes the whole") {
    const SectorLevel apart =
        Sketch().sector({rectangle(0, 0, 128, 128)}).sector({rectangle(384, 0, 512, 128)}).thing(32, 32).level();
    load(must(edit::joinSectors(apart, std::array{SectorId{0}, SectorId{1}})));
    keys("S");
    drag({350, -30}, {550, 160});
    drag({448, 64}, {448, 320});
    keys("Up");
    CHECK(sectorAt({448, 400}) == SectorId{0});
    CHECK(sectorAt({64, 16}) == SectorId{0});
    drag({96, 96}, {160, 96});
    CHECK(level().bounds() == Box{Point::units(64, 0), Point::units(576, 416)});
}
