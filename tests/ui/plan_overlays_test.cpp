// What the plan shows besides the level: overlays and the tracing picture. Also the plan as a file.
#include "plan_art/colours.h"
#include "plan_art/overlay_colours.h"
#include "rig.h"
#include "support/freedoom.h"

#include <QFile>
#include <QMessageBox>
#include <QSlider>

using namespace sw;
using namespace sw::test;

namespace {

/// Five rooms in a row, 128 apart, with an imp in each. The lines at x = 256 and 384 block sound.
Records soundCorridor() {
    Sketch sketch;
    for (int room = 0; room < 5; ++room)
        sketch.sector({rectangle(128 * room, 0, 128 * room + 128, 256)}).thing(128 * room + 64, 200, 0, 3001);
    Records records = sketch.thing(32, 32).records();
    const SectorLevel level(records);
    for (const auto& entry : level.lines())
        if (const int x = level.segment(entry.first).from.x / kUnit; entry.second.back && (x == 256 || x == 384))
            records.lines.modify(entry.first).flags |= doom::kBlocksSound;
    return records;
}

struct Overlaid : Rig {
    /// Within two pixels.
    bool shows(QRgb colour, At at) {
        const QImage part = window().plan().grab(QRect(pixel(at) - QPoint(2, 2), QSize(5, 5))).toImage();
        for (int index = 0; index < part.width() * part.height(); ++index)
            if (part.pixel(index % part.width(), index / part.width()) == colour)
                return true;
        return false;
    }
    ui::TracingPicture tracing() { return window().plan().look().tracing; }
    void layRedPicture() {
        QImage red(200, 100, QImage::Format_RGB32);
        red.fill(Qt::red);
        red.save(path("sketch.png"));
        onFileDialog(path("sketch.png"));
        trigger("tracing.lay");
    }
};

} // namespace

TEST_CASE(
    "a sound passes one blocking line but not two or a shut door, and wakes the monsters that are not in ambush") {
    Records records = soundCorridor();
    records.things.modify({1}).flags |= 0x8U;
    using enum Loudness;
    const SoundReach open = Listeners(SectorLevel(records)).hearing(std::array{SectorId{0}});
    CHECK(open.sectors == std::vector{Full, Full, PastOneBlock, Silent, Silent});
    CHECK(open.woken == std::vector<ThingId>{{0}, {2}});
    CHECK(open.inAmbush == std::vector<ThingId>{{1}});
    CHECK(Listeners(SectorLevel(records)).hearing(std::array{SectorId{2}}).sectors ==
          std::vector{PastOneBlock, PastOneBlock, Full, PastOneBlock, PastOneBlock});
    records.sectors.modify({1}).ceiling = 0;
    CHECK(Listeners(SectorLevel(records)).hearing(std::array{SectorId{0}}).sectors ==
          std::vector{Full, Silent, Silent, Silent, Silent});
}

TEST_CASE_METHOD(Overlaid, "the sound overlay follows the pointer, unless a sector is selected") {
    load(SectorLevel(soundCorridor()));
    keys("V");
    keys("Ctrl+6");
    const ui::OverlayColours colours = ui::overlayColours();
    hover({80, 110});
    CHECK(shows(colours.pastOneBlock.rgb(), {330, 140}));
    CHECK(shows(colours.unmarked.rgb(), {460, 140}));
    hover({590, 110});
    CHECK(shows(colours.loud.rgb(), {460, 140}));
    document().select(SectorId{0});
    hover({590, 120});
    CHECK(shows(colours.unmarked.rgb(), {460, 140}));
    keys("Ctrl+6");
    CHECK(!window().plan().look().sound);
}

TEST_CASE_METHOD(Overlaid, "the automap has Doom's colours and leaves out what Doom does, and secrets are marked") {
    Records records = soundCorridor();
    records.sectors.modify({1}).floor = 8;
    records.sectors.modify({3}).ceiling = 96;
    records.sectors.modify({3}).special = 9;
    const SectorLevel plain(records);
    records.lines.modify(editor::lineNear(plain, Point::units(512, 128), kUnit)).flags |= doom::kSecret;
    records.lines.modify(editor::lineNear(plain, Point::units(256, 128), kUnit)).flags |= doom::kNotOnMap;
    load(SectorLevel(records));
    keys("V");
    keys("Ctrl+5");
    CHECK(shows(ui::automap::kWall, {300, 256}));
    CHECK(shows(ui::automap::kFloorStep, {128, 140}));
    CHECK(!shows(ui::automap::kFloorStep, {256, 140}));
    CHECK(shows(ui::automap::kCeilingStep, {384, 140}));
    CHECK(shows(ui::automap::kWall, {512, 140}));
    keys("Ctrl+7");
    CHECK(shows(ui::overlayColours().secret.rgb(), {430, 80}));
    CHECK(shows(ui::overlayColours().unmarked.rgb(), {330, 80}));
    CHECK(shows(ui::overlayColours().mappedAsWall.rgb(), {512, 140}));
}

TEST_CASE_METHOD(Overlaid, "a tracing picture is dragged, scaled and faded, and comes back with its file") {
    load(SectorLevel(soundCorridor()));
    layRedPicture();
    enter("tracing.left", "0");
    enter("tracing.top", "400");
    enter("tracing.width", "200");
    drag({100, 350}, {200, 350});
    drag({300, 300}, {500, 200});
    CHECK(tracing().left == Approx(100).margin(3));
    CHECK(tracing().top == Approx(400).margin(1));
    CHECK(tracing().width == Approx(400).margin(4));
    dynamic_cast<QSlider&>(widget("tracing.opacity")).setValue(100);
    clickOn(widget("tracing.done"));
    CHECK(!document().history().canUndo());
    CHECK(shows(qRgb(255, 0, 0), {305, 335}));
    CHECK(shows(ui::theme().wall.rgb(), {330, 256}));
    keys("Ctrl+8");
    CHECK(!shows(qRgb(255, 0, 0), {305, 335}));
    keys("Ctrl+8");

    const ui::TracingPicture laid = tracing();
    onFileDialog(path("traced.level"));
    trigger("file.save-as");
    load(SectorLevel());
    CHECK(!tracing().sizes);
    restart();
    window().start({path("traced.level")});
    waitFor([&] { return tracing().sizes != nullptr; });
    CHECK(std::tuple(tracing().left, tracing().width, tracing().opacity) == std::tuple(laid.left, laid.width, 100));

    trigger("tracing.remove");
    restart();
    window().start({path("traced.level")});
    CHECK(!window().registry()["tracing.remove"].isEnabled());
}

TEST_CASE_METHOD(Overlaid, "a file that is no picture is not laid under the plan") {
    QFile::copy(SECTORWRIGHT_SOURCE_DIR "/maps/maze.level", path("maze.png"));
    onFileDialog(path("maze.png"));
    onMessageBox(QMessageBox::Ok);
    trigger("tracing.lay");
    CHECK_THAT(lastMessage, mentions("maze.png"));
    CHECK(!tracing().sizes);
}

TEST_CASE_METHOD(Overlaid, "the saved plan has the overlay, but not the selection or the tracing picture") {
    load(SectorLevel(soundCorridor()));
    const auto saved = [&](const QString& name) {
        onFileDialog(path(name));
        trigger("file.save-plan");
        return QImage(path(name));
    };
    const QImage plain = saved("a.png");
    CHECK(plain.width() == 1024);
    layRedPicture();
    document().select(SectorId{1});
    CHECK(saved("b.png") == plain);
    keys("Ctrl+5");
    CHECK(saved("c.png").pixel(0, 0) == ui::automap::kPaper);
    saved("d.svg");
    QFile svg(path("d.svg"));
    REQUIRE(svg.open(QIODevice::ReadOnly));
    CHECK(svg.readAll().contains(R"(stroke="#ff0000")"));
}
