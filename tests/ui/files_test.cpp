#include "formats/level_file.h"
#include "rig.h"
#include "support/door_level.h"
#include "support/scratch_folder.h"
#include "window_parts.h"

#include <QDialog>
#include <QFile>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>

using namespace sw;
using namespace sw::test;

namespace {

formats::LevelFile opened(const QString& path) {
    const Result<formats::LevelFile> file = formats::LevelFile::open(path.toStdString());
    INFO((file ? "" : file.error().message));
    REQUIRE(file.has_value());
    return *file;
}

void drawRoom(Rig& rig) {
    rig.keys("Ctrl+Shift+D");
    rig.drag({0, 0}, {256, 256});
}

} // namespace

TEST_CASE("two rooms with a step and a pillar are drawn, seen, saved, reopened and exported") {
    Rig rig;
    drawRoom(rig);
    rig.keys("Shift+P");
    rig.click({64, 128});
    raster::Frame seen = rig.frame();
    const auto frameChanged = [&] {
        const raster::Frame before = std::exchange(seen, rig.frame());
        return seen != before;
    };

    rig.keys("Ctrl+Shift+D");
    rig.drag({256, 64}, {512, 192});
    CHECK(frameChanged());
    rig.enter("sector.floor", "16");
    CHECK(frameChanged());
    rig.trigger("tool.pillar");
    rig.drag({160, 160}, {192, 192});
    CHECK(frameChanged());

    // The frame shows what is selected, which a file does not keep.
    rig.document().select({});
    seen = rig.frame();
    const SectorLevel drawn = rig.level();
    CHECK(defects(drawn).empty());
    CHECK(rig.sector({32, 32}).floor == 0);
    CHECK(rig.sector({400, 128}).floor == 16);
    CHECK_FALSE(rig.sectorAt({176, 176}));

    rig.onFileDialog(rig.path("rooms"));
    rig.keys("Ctrl+S");
    CHECK_FALSE(rig.document().modified());
    rig.keys("Ctrl+W");
    CHECK(rig.level().lines().empty());
    rig.onFileDialog(rig.path("rooms.level"));
    rig.keys("Ctrl+O");
    CHECK(rig.level() == drawn);
    CHECK(rig.frame() == seen);

    for (const char* name : {"rooms.wad", "rooms.bin"}) {
        rig.onFileDialog(rig.path(name));
        rig.keys("Ctrl+E");
        CHECK_THAT(rig.notice(), mentions("Exported"));
        CHECK(opened(rig.path(name)).levels()[0].lines == drawn.lines().size());
    }
    CHECK(shapeOf(opened(rig.path("rooms.wad")).load(0).value().asSectors()) == shapeOf(drawn));
}

TEST_CASE("opening a WAD asks which map") {
    Rig rig;
    rig.onDialog([&](QDialog&) {
        rig.keys("Down");
        rig.keys("Return");
    });
    rig.window().start({"/usr/share/games/doom/freedoom1.wad"});
    CHECK(rig.document().origin().title.toStdString() == "E1M2 · freedoom1.wad");
    CHECK(rig.level().lines().size() > 1000);
}

TEST_CASE("a file that cannot be read gets a message with its name") {
    Rig rig;
    rig.onMessageBox(QMessageBox::Ok);
    rig.window().start({rig.path("<b>gone.level")});
    CHECK_THAT(rig.lastMessage, mentions("<b>gone.level"));
}

TEST_CASE("closing asks about unsaved work, and keeps it if the save is cancelled") {
    Rig rig;
    drawRoom(rig);
    rig.onMessageBox(QMessageBox::Save);
    rig.onDialog(&QDialog::reject);
    CHECK_FALSE(rig.window().close());
    CHECK(rig.document().modified());

    rig.onMessageBox(QMessageBox::Discard);
    rig.keys("Ctrl+W");
    CHECK(rig.level().lines().empty());
}

TEST_CASE("a level without a start is exported only if the user insists") {
    Rig rig;
    drawRoom(rig);
    rig.onMessageBox(QMessageBox::Cancel);
    rig.keys("Ctrl+E");
    CHECK_THAT(rig.lastMessage, mentions("start"));

    rig.onMessageBox(QMessageBox::Yes);
    rig.onFileDialog(rig.path("forced.wad"));
    rig.keys("Ctrl+E");
    CHECK(QFile::exists(rig.path("forced.wad")));
}

TEST_CASE("Export writes a .h as plain tables or as the pack, as its file type says") {
    const auto [fileType, content] = GENERATE(
        table<QString, std::string>({{"Plain C tables for your own firmware (*.h)", "extern const sw_line map_"},
                                     {"Flash pack as a C array (*.h)", "unsigned char pack_levels["}}));
    Rig rig;
    rig.load(doorLevel());
    rig.onDialog([&, type = fileType](QDialog& dialog) {
        dynamic_cast<QFileDialog&>(dialog).selectNameFilter(type);
        dialog.findChild<QWidget*>("fileNameEdit")->setFocus();
        rig.keys("Ctrl+A");
        rig.type(rig.path("levels.h"));
        rig.keys("Return");
    });
    rig.keys("Ctrl+E");
    CHECK_THAT(contentOf(rig.path("levels.h").toStdString()), mentions(content));
}

TEST_CASE("a saved file opens again from the recent files and by a drop, until it is missing") {
    Rig rig;
    rig.load(doorLevel());
    const QString path = rig.path("a&b.level");
    rig.onFileDialog(path);
    rig.keys("Ctrl+S");
    rig.keys("Ctrl+W");
    auto& menu = *rig.window().findChild<QMenu*>("recent-files");
    menu.popup({});
    rig.clickOn(menu, menu.actionGeometry(menu.actions().front()).center());
    CHECK(rig.document().origin().savePath == path);

    rig.keys("Ctrl+W");
    CHECK_FALSE(drop(rig, QUrl("mailto:nobody")));
    CHECK(drop(rig, QUrl::fromLocalFile(path)));
    CHECK(rig.document().origin().savePath == path);

    REQUIRE(QFile::remove(path));
    menu.popup({});
    CHECK(menu.actions().front()->text() == "a&&b.level  ·  missing");
    CHECK_FALSE(menu.actions().front()->isEnabled());
    menu.close();
}
