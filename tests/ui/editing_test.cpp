#include "edit/properties.h"
#include "rig.h"

#include <QApplication>
#include <QClipboard>
#include <QTest>

using namespace sw;
using namespace sw::test;

namespace {

SectorLevel twoRooms() {
    return Sketch().sector({rectangle(0, 0, 256, 256)}).sector({rectangle(256, 0, 384, 256)}, 16).thing(32, 32).level();
}

/// With the two rooms, and a level that must be sound at the end.
struct Editing : Rig {
    Editing() { load(twoRooms()); }
    ~Editing() { CHECK(defects(level()) == kNoDefects); }

    bool hasVertex(int x, int y) { return static_cast<bool>(editor::vertexNear(level(), Point::units(x, y), 0)); }
    void doubleClick(At at) {
        hover(at);
        QTest::mouseDClick(window().windowHandle(), Qt::LeftButton, {}, window().plan().mapTo(&window(), pixel(at)));
    }
};

} // namespace

TEST_CASE_METHOD(Editing, "each mode drags its own kind of element, in one undo step") {
    keys("V");
    drag({0, 256}, {-30, 290});
    CHECK(hasVertex(-32, 288));
    keys("L");
    drag({384, 200}, {450, 200});
    CHECK((hasVertex(448, 0) && hasVertex(448, 256)));
    keys("T");
    drag({32, 32}, {98, 61});
    CHECK(level().things()[level().playerStart()].at == Point::units(96, 64));
    keys("S");
    drag({200, 128}, {200, 192});
    CHECK(level().things()[level().playerStart()].at == Point::units(96, 128));
    for (int step = 0; step < 4; ++step)
        keys("Ctrl+Z");
    CHECK(level() == twoRooms());
}

TEST_CASE_METHOD(Editing, "a box selects, Ctrl adds and removes, and the arrows nudge") {
    keys("V");
    drag({350, -40}, {420, 300});
    CHECK(document().selection().size() == 2);
    click({0, 256}, Qt::ControlModifier);
    click({384, 0}, Qt::ControlModifier);
    keys("Up");
    keys("Shift+Right");
    CHECK((hasVertex(1, 288) && hasVertex(385, 288) && hasVertex(384, 0)));
    keys("Ctrl+A");
    CHECK(document().selection().size() == 6);
}

TEST_CASE_METHOD(Editing, "a vertex dropped near another merges with it") {
    keys("V");
    drag({384, 256}, {259, 253});
    CHECK(level().vertices().size() == 5);
}

TEST_CASE_METHOD(Editing, "the selection is rotated, scaled, mirrored and turned") {
    keys("Ctrl+A");
    keys("H");
    CHECK(sector({32, 128}).floor == 16);
    keys(",");
    CHECK(sector({192, -32}).floor == 16);
    keys("R");
    drag({392, 128}, {192, -50});
    CHECK(sector({32, 128}).floor == 16);
    keys("Shift+R");
    drag({392, 128}, {292, 128});
    CHECK(level().bounds() == Box{Point::units(96, 64), Point::units(288, 192)});
}

TEST_CASE_METHOD(Editing, "a room that is joined to another is mirrored without twisting their walls") {
    keys("V");
    drag({384, 256}, {448, 256});
    keys("S");
    click({300, 128});
    keys("Shift+H");
    CHECK((hasVertex(448, 0) && hasVertex(384, 256)));
    CHECK(sector({128, 200}).floor == 0);
    CHECK(document().selection() == sectorAt({300, 128}));
}

TEST_CASE_METHOD(Editing, "lines are split, flipped, made an exit, dissolved and deleted") {
    keys("L");
    doubleClick({128, 256});
    CHECK(hasVertex(128, 256));
    click({384, 200});
    keys("K");
    CHECK(hasVertex(384, 128));
    keys("F");
    CHECK_THAT(notice(), mentions("must face its sector"));
    keys("X");
    CHECK(level().lines()[document().selection().ids<Linedef>()[0]].special == 11);

    click({256, 128});
    const LineId portal = document().selection().ids<Linedef>()[0];
    keys("F");
    CHECK(level().segment(portal) == twoRooms().segment(portal).reversed());
    keys("Backspace");
    CHECK(level().sectors().size() == 1);
    CHECK_FALSE(hasVertex(256, 0));
    keys("V");
    click({128, 256});
    keys("Del");
    CHECK_FALSE(hasVertex(128, 256));
}

TEST_CASE_METHOD(Editing, "a wall that is made an exit looks like a switch, and keeps a switch that it has") {
    keys("L");
    const auto wallAfterExit = [&](At at, const Material& before) {
        click(at);
        const LineId line = document().selection().ids<Linedef>().at(0);
        document().apply("Paint", edit::changeSides(level(), std::array{HalfEdge{line, false}}, {.middle = before}));
        keys("X");
        return toString(level().sidedef({line, false})->middle.nameInWad(Surface::Wall));
    };
    CHECK(wallAfterExit({384, 128}, Material::builtIn("brick")) == "SW1STON1");
    CHECK(wallAfterExit({0, 128}, Material::texture(doomName("SW1EXIT"))) == "SW1EXIT");
    CHECK(wallAfterExit({256, 128}, {}) == "-");
    CHECK(toString(Material::custom(Material::builtIn("switch").colour()).nameInWad(Surface::Wall)) != "SW1STON1");
}

TEST_CASE_METHOD(Editing, "sectors join as the one under the pointer, and merge") {
    keys("Ctrl+A");
    hover({300, 200});
    keys("J");
    CHECK(sector({128, 200}).floor == 16);
    CHECK(level().lines().size() == 7);
    keys("Ctrl+Z");
    keys("Shift+J");
    CHECK(level().lines().size() == 6);
}

TEST_CASE_METHOD(Editing, "a pillar is filled with a sector, and a sector deleted to leave one") {
    keys("P");
    drag({128, 128}, {192, 192});
    keys("S");
    doubleClick({160, 160});
    CHECK(level().sectors().size() == 3);
    keys("Del");
    CHECK_FALSE(sectorAt({160, 160}));
    hover({150, 150});
    keys("M");

    CHECK(sectorAt({160, 160}));
}

TEST_CASE_METHOD(Editing, "a room is duplicated, and cut and pasted into another document") {
    click({300, 128});
    keys("Shift+D");
    click({448, 128});
    CHECK(sector({500, 128}).floor == 16);
    CHECK(level().lines().size() == 10);
    CHECK(workspace().tool().info().id == "sector");

    keys("Ctrl+X");
    CHECK(shapeOf(level()) == shapeOf(twoRooms()));
    load(SectorLevel());
    keys("Ctrl+V");
    keys("Esc");
    CHECK(document().shown() == Level{});
    keys("Ctrl+V");
    click({64, 128});
    CHECK(level().bounds() == Box{{}, Point::units(128, 256)});
}

TEST_CASE_METHOD(Editing, "a foreign or damaged clipboard gets a message and changes nothing") {
    for (const auto& [text, cause] :
         {std::pair("some words", "no part of a level"), {R"({"format": "sectorwright-level", )", "line 1"}}) {
        QApplication::clipboard()->setText(text);
        keys("Ctrl+V");
        CHECK_THAT(notice(), mentions(cause));
        CHECK(document().shown().content == Level::Content(twoRooms()));
    }
}

TEST_CASE_METHOD(Editing, "properties are copied from one sector to another") {
    click({300, 128});
    keys("Ctrl+Shift+C");
    click({128, 200});
    keys("Ctrl+Shift+V");
    CHECK(sector({128, 200}) == sector({300, 128}));
    keys("L");
    click({256, 128});
    keys("Ctrl+Shift+V");
    CHECK_THAT(notice(), mentions("another kind"));
}

TEST_CASE_METHOD(Editing, "a wall's properties go to the face of a wall and to the risers of a portal, in one step") {
    keys("L");
    click({0, 128});
    const Material wall = level().sidedef({document().selection().ids<Linedef>().at(0), false})->middle;
    keys("Ctrl+Shift+C");
    keys("Ctrl+A");
    keys("Ctrl+Shift+V");
    for (const auto& [id, line] : level().lines()) {
        const Sidedef& front = level().sides()[line.front];
        CHECK(front.middle == (line.back ? Material() : wall));
        CHECK((!line.back || front.lower == wall));
        CHECK(line.flags == twoRooms().lines()[id].flags);
    }
    CHECK(document().history().position() == 1);
}

TEST_CASE_METHOD(Editing, "the Inspector shows mixed values, and sets or shifts them all") {
    keys("Ctrl+A");
    CHECK(widget("sector.floor").property("text").toString().isEmpty());
    enter("sector.floor", "++8");
    CHECK((sector({9, 9}).floor == 8 && sector({300, 9}).floor == 24));
    enter("sector.floor", "4");
    CHECK((sector({9, 9}).floor == 4 && sector({300, 9}).floor == 4));

    keys("V");
    click({384, 256});
    enter("vertex.x", "400");
    CHECK(hasVertex(400, 256));
}

TEST_CASE_METHOD(Editing, "the ellipse, arc, stairs and door tools build what they show") {
    keys("O");
    enter("option.sides", "6");
    drag({128, 128}, {224, 224});
    CHECK(level().edgesOf(sectorAt({176, 176})).size() == 6);

    keys("Shift+A");
    drag({384, 0}, {384, 256});
    click({512, 128});
    CHECK(level().edgesOf(sectorAt({450, 128})).size() == 9);

    keys("Shift+O");
    drag({64, 256}, {128, 288});
    CHECK(sector({96, 270}).ceiling == 0);
    keys("Shift+T");
    drag({320, 256}, {320, 384});
    CHECK(sector({320, 270}).floor == 32);
    CHECK(sector({320, 370}).floor == 80);
}

TEST_CASE_METHOD(Editing, "a gesture that has no sound result shows why, and is refused") {
    keys("Shift+O");
    press({512, 512});
    hover({576, 576});
    CHECK_THAT(workspace().tool().guides().refusal, mentions("must touch a room"));
    release({576, 576});
    CHECK_THAT(notice(), mentions("Door refused"));
    CHECK(level() == twoRooms());
}

TEST_CASE_METHOD(Editing, "a sector one unit thin is drawn along a wall with snapping overridden") {
    window().plan().fit(Box::around(Point::units(0, 128), 16 * kUnit), 64);
    keys("Ctrl+Shift+D");
    drag({0, 120}, {1, 140}, Qt::ShiftModifier);
    CHECK(sectorAt({0.5, 130}) != sectorAt({1.5, 130}));
}

TEST_CASE_METHOD(Editing, "a stroke snaps to a slanted wall, and to round angles with Alt") {
    keys("Ctrl+D");
    click({448, 320});
    click({580, 445}, Qt::AltModifier);
    click({576, 320});
    click({448, 320});
    CHECK(hasVertex(576, 448));
    keys("]");
    keys("]");
    hover({510, 386});
    CHECK(workspace().tool().guides().cursor->to == editor::Snap::To::Line);
}
