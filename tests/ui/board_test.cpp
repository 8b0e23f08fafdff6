#include "document/board_frame.h"
#include "mock_flash_tools.h"
#include "rig.h"
#include "support/door_level.h"
#include "support/scratch_folder.h"
#include "ui/board/board_screen.h"
#include "ui/board/export_list.h"
#include "ui/board/export_result.h"
#include "ui/common/theme.h"

#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QTabWidget>
#include <QTest>

using namespace sw;
using namespace sw::test;

namespace {

struct BoardRig : Rig, MockFlashTools {
    ui::BoardScreen& showBoard() {
        trigger("dock.board");
        auto& screen = dynamic_cast<ui::BoardScreen&>(widget("board.screen"));
        if (!screen.preview().isRunning())
            clickOn(widget("board.play"));
        settle(screen);
        return screen;
    }
    static void settle(ui::BoardScreen& screen) {
        waitFor([&] { return screen.preview().upToDate(); });
        for (int frame = 0; frame < 20; ++frame)
            screen.preview().step({}, 15);
        screen.update();
    }

    std::string label(const QString& name) { return dynamic_cast<QLabel&>(widget(name)).text().toStdString(); }
    void waitForLabel(const QString& name, const std::string& part) {
        waitFor([&] { return label(name).find(part) != std::string::npos; });
    }
    ui::ExportList& measuredList() {
        auto& list = dynamic_cast<ui::ExportList&>(widget("export-levels"));
        waitFor([&] { return list.measured(); });
        return list;
    }

    QImage exportPreview() {
        measuredList();
        auto& preview = dynamic_cast<ui::ExportPreview&>(widget("export.preview"));
        waitFor([&] { return preview.upToDate(); });
        return preview.pixmap().toImage();
    }

    /// Works the export dialog, from the pack alone, and closes it if it is still open.
    void inExport(const std::function<void(QDialog&)>& work) {
        onDialog([&](QDialog& dialog) {
            measuredList();
            if (dynamic_cast<QCheckBox&>(widget("export.firmware")).isChecked())
                clickOn(widget("export.firmware"), {8, 8});
            work(dialog);
            dialog.reject();
        });
        keys("Ctrl+Shift+B");
    }
    /// Flashes the open level, and closes the dialog once it says `outcome`.
    void flash(const std::string& outcome, const std::function<void()>& meanwhile = [] {}) {
        inExport([&](QDialog&) {
            onDialog([&](QDialog&) {
                meanwhile();
                waitForLabel("flash.status", outcome);
                keys("Escape");
            });
            clickOn(widget("export.flash"));
        });
    }
};

Level boardMaze() {
    return must(firstLevelOf(SECTORWRIGHT_SOURCE_DIR "/maps/maze.level"));
}

} // namespace

TEST_CASE("the Board dock shows the console's pixels, each a whole number of times") {
    BoardRig rig;
    rig.load(doorLevel());
    ui::BoardScreen& screen = rig.showBoard();
    CHECK(rig.window().size() == QSize(1366, 768));
    CHECK(screen.visibleRegion().boundingRect().contains(screen.screenRect().toRect()));
    for (const int factor : {1, 2}) {
        screen.resize(QSize(240, 320) * factor + QSize(91, 57));
        REQUIRE(screen.screenRect().size() == QSizeF(240, 320) * factor);
        const QImage shown = screen.grab(screen.screenRect().toRect()).toImage();
        int wrong = 0;
        for (int y = 0; y < shown.height(); ++y)
            for (int x = 0; x < shown.width(); ++x)
                wrong += shown.pixelColor(x, y) !=
                         ui::toColor(screen.preview()
                                         .frame()
                                         .colours[screen.preview().frame().pixels[y / factor * 240 + x / factor]]);
        CHECK(wrong == 0);
    }
}

TEST_CASE("the mouse, the keys and the buttons each work the board") {
    BoardRig rig;
    rig.load(doorLevel());
    ui::BoardScreen& screen = rig.showBoard();
    // A title shows for a while at the screen's top.
    const auto middle = [&] {
        const auto rows = std::span(screen.preview().frame().pixels).subspan(240 * 60, 240 * 200);
        return std::vector(rows.begin(), rows.end());
    };
    const auto answers = [&](const std::string& control, const std::function<void()>& act) {
        INFO(control);
        rig.clickOn(rig.widget("board.play"));
        // Long enough for the gun to be up.
        for (int frame = 0; frame < 20; ++frame)
            screen.preview().step({}, 50);
        const auto before = middle();
        screen.preview().step({}, 50);
        REQUIRE((middle() == before));
        act();
        Rig::waitFor([&] { return middle() != before && !screen.pressed(); });
    };
    answers("a touch", [&] { rig.clickOn(screen, screen.screenRect().topLeft().toPoint() + QPoint(20, 160)); });
    for (const char* key : {"Left", "S", "Q", "E", "F", "M", "P"})
        answers(key, [&] { rig.keys(key); });
    // These open the door ahead.
    for (const char* key : {"Space", "U"})
        answers(key, [&] { rig.keys(key); });
    for (const char* button : {"board.user", "board.reset"})
        answers(button, [&] { rig.clickOn(rig.widget(button)); });
}

TEST_CASE("the Board dock follows edits, says why a level cannot be played, and rests while closed") {
    BoardRig rig;
    rig.keys("Ctrl+Shift+D");
    rig.drag({0, 0}, {256, 256});
    ui::BoardScreen& screen = rig.showBoard();
    CHECK_THAT(rig.label("board.obstacle"), mentions("no player start"));
    const console::Frame message = screen.preview().frame();
    rig.window().plan().setFocus();
    rig.keys("Shift+P");
    rig.click({64, 128});
    BoardRig::settle(screen);
    CHECK(screen.preview().obstacle().empty());
    CHECK((screen.preview().frame() != message));

    rig.trigger("dock.board");
    rig.load(Maze::walled(65, 9));
    CHECK_FALSE(screen.running());
    CHECK(screen.preview().obstacle().empty());
    rig.showBoard();
    CHECK_THAT(rig.label("board.obstacle"), mentions("65x9"));
}

TEST_CASE("open levels and files are exported for the board in the order chosen") {
    BoardRig rig;
    rig.workspace().open(boardMaze(), {"first"});
    rig.workspace().open({doorLevel()}, {"second"});
    rig.inExport([&](QDialog& dialog) {
        auto* menu = dialog.findChild<QMenu*>();
        QWidget& addOpen = rig.widget("export.add-open");
        QTimer chooser;
        QObject::connect(&chooser, &QTimer::timeout, [&] {
            if (menu->isVisible())
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions()[0]).center());
        });
        chooser.start(10);
        rig.clickOn(addOpen);
        rig.clickOn(rig.widget("export.up"));
        rig.onFileDialog(QString::fromStdString(freedoomPath(1)));
        rig.onDialog([&](QDialog&) { rig.keys("Return"); });
        rig.clickOn(rig.widget("export.add-file"));
        CHECK_THAT(rig.measuredList().notes().toStdString(), mentions("onsters"));
        rig.onFileDialog(rig.path("three.hex"));
        rig.clickOn(rig.widget("export.save"));
    });
    const formats::LevelFile file = must(formats::LevelFile::open(rig.path("three.hex").toStdString()));
    std::string titles;
    for (const formats::LevelSummary& level : file.levels())
        titles += level.name + ' ';
    CHECK(titles == "first second E1M1 ");
}

TEST_CASE("the board's export refuses a level that is too large or has errors") {
    BoardRig rig;
    for (const auto& [width, reason] : {std::pair(65, "65x9"), std::pair(9, "errors")}) {
        rig.load(Maze::walled(width, 9));
        rig.inExport([&, why = reason](QDialog&) {
            CHECK_THAT(rig.label("export.verdict"), mentions(why));
            CHECK_FALSE(rig.widget("export.save").isEnabled());
            CHECK_FALSE(rig.widget("export.flash").isEnabled());
            rig.clickOn(rig.widget("export.remove"));
            CHECK_THAT(rig.label("export.verdict"), mentions("no level"));
        });
    }
}

TEST_CASE("the board's export shows the board's own frame of a level, its pictures, and where the bytes go") {
    BoardRig rig;
    rig.load(doorLevel());
    QImage shown;
    rig.inExport([&](QDialog&) {
        shown = rig.exportPreview();
        CHECK_THAT(rig.label("export.detail"), mentions("in full"));
        CHECK_THAT(rig.widget("export.flash-meter").accessibleDescription().toStdString(),
                   mentions("Geometry") && mentions("Textures") && mentions("Flats"));
        dynamic_cast<QTabWidget&>(rig.widget("export.tabs")).setCurrentIndex(1);
        CHECK(dynamic_cast<QTreeWidget&>(rig.widget("export.pictures")).topLevelItemCount() > 1);
        CHECK(std::cmp_equal(dynamic_cast<QProgressBar&>(rig.widget("export.ram-meter")).value(),
                             rig.measuredList().currentLevel()->addedRam));
        rig.measuredList().add({boardMaze(), "maze"}, {});
        CHECK(rig.exportPreview() != shown);
        rig.onFileDialog(rig.path("two.bin"));
        rig.clickOn(rig.widget("export.save"));
    });
    const console::Frame frame = editor::firstFrameOf(contentOf(rig.path("two.bin").toStdString()), 0);
    for (int y = 0; y < console::kScreenHeight; ++y)
        REQUIRE(shown.pixelColor(100, y) == ui::toColor(frame.colours[frame.pixels[y * console::kScreenWidth + 100]]));
}

TEST_CASE("sector levels of an old pack and of the board's flash are carried over into a new pack") {
    BoardRig rig;
    const std::string old = rig.tools.save("old.bin", {{{doorLevel()}, "from a file"}, {boardMaze(), "unwanted"}});
    formats::Bytes flash =
        formats::imageOf(contentOf(rig.tools.save("a.bin", {{{doorLevel()}, "from the board"}})), "firmware").bytes;
    flash.resize(formats::kFlashBankSize, formats::kErasedByte);
    rig.tools.write("flash.bin", flash);
    rig.install("st-flash", R"(until [ -e "$home/go" ]; do sleep 0.01; done; cp "$home/flash.bin" "$2")");
    rig.load(boardMaze().content);
    rig.inExport([&](QDialog&) {
        rig.clickOn(rig.widget("export.remove"));
        rig.onFileDialog(QString::fromStdString(old));
        rig.onDialog([&](QDialog&) { rig.keys("Return"); });
        rig.clickOn(rig.widget("export.add-file"));
        rig.onDialog([&](QDialog&) { rig.tools.write("go", ""); });
        rig.clickOn(rig.widget("export.add-board"));
        rig.measuredList();
        CHECK_FALSE(rig.widget("export.project").isEnabled());
        rig.onFileDialog(rig.path("new.bin"));
        rig.clickOn(rig.widget("export.save"));
    });
    const formats::LevelFile file = must(formats::LevelFile::open(rig.path("new.bin").toStdString()));
    REQUIRE(file.levels().size() == 2);
    CHECK(file.levels()[0].name == "from a file");
    CHECK(file.levels()[1].name == "from the board");
    CHECK(file.levels()[1].sectors == doorLevel().sectors().size());
}

TEST_CASE("the board's export refuses a level that a script ends, and names the letters that a title loses") {
    BoardRig rig;
    Records records = Sketch().sector({rectangle(0, 0, 256, 256)}).thing(64, 64).records();
    const std::string script("ACS\0\x08\0\0\0\x01\0\0\0\x01\0\0\0\x08\0\0\0\0\0\0\0\0\0\0\0", 28);
    records.dialect =
        std::make_shared<const Dialect>(Dialect{.format = MapFormat::Hexen, .lumps = {{doomName("BEHAVIOR"), script}}});
    records.things.modify({0}).flags = kHexenThingFlags;
    constexpr std::uint16_t kRunScript = 80;
    records.lines.modify({0}).special = kRunScript;
    records.lines.modify({0}).arguments[0] = 1;
    rig.load(boardMaze().content);
    rig.inExport([&](QDialog&) {
        rig.measuredList().add({boardMaze(), "迷路"}, {});
        CHECK_THAT(rig.measuredList().notes().toStdString(), mentions("迷"));
        CHECK(rig.widget("export.save").isEnabled());
        rig.measuredList().add({{SectorLevel(records)}, "scripted"}, {});
        CHECK_THAT(rig.measuredList().notes().toStdString(), mentions("Error: It cannot be finished on the board"));
        CHECK_THAT(rig.label("export.verdict"), mentions("scripted"));
        CHECK_FALSE(rig.widget("export.save").isEnabled());
    });
}

TEST_CASE("each flashing tool is given the pack and its address, and its own words for no board are understood") {
    const auto [tool, arguments, noBoard] = GENERATE(table<std::string, std::string, std::string>({
        {"st-flash", "--reset|write|image.bin|0x08040000|", "WARN usb.c: Couldn't find any ST-Link devices"},
        {"openocd", "-c|program image.bin 0x08040000 verify reset exit|", "Error: open failed"},
        {"STM32_Programmer_CLI", "-c|port=SWD|-d|image.bin|0x08040000|-v|-rst|", "Error: No debug probe detected."},
    }));
    BoardRig rig;
    rig.load(boardMaze().content);
    rig.install(tool, "cp image.bin \"$home/flashed.bin\"");
    rig.flash("was flashed");
    CHECK(contentOf(rig.tools / "arguments").ends_with(arguments));
    CHECK(must(firstLevelOf(rig.tools / "flashed.bin")).content == boardMaze().content);

    rig.install(tool, "echo \"" + noBoard + "\" >&2; exit 1");
    rig.flash("no board was found");
}

TEST_CASE("Flash Board names another STM32 that it finds, and leaves it alone") {
    BoardRig rig;
    rig.load(boardMaze().content);
    rig.install("st-flash", "", "echo 'INFO common.c: F4xx: 192 KiB SRAM, 1024 KiB flash in at least 16 KiB pages.'");
    rig.flash("not flashed: the attached chip (F4xx with 1024 KiB of flash)");
    CHECK_FALSE(rig.tools.has("arguments"));
}

TEST_CASE("flashing says what to install, shows its stage and log, and can be cancelled") {
    BoardRig rig;
    rig.load(boardMaze().content);
    rig.flash("apt install stlink-tools");
    rig.install("st-flash", "echo 'Starting Flash write for F2/F4/F7/L4'; exec sleep 100");
    rig.flash("was cancelled", [&] {
        rig.waitForLabel("flash.status", "Writing");
        rig.clickOn(rig.widget("flash.show-log"));
        CHECK(dynamic_cast<QPlainTextEdit&>(rig.widget("flash.log")).toPlainText().contains("F2/F4"));
        rig.keys("Escape");
    });
}

TEST_CASE("Read from Board opens a maze, and refuses a short read") {
    BoardRig rig;
    formats::Bytes flash =
        formats::imageOf(contentOf(rig.tools.save("a.bin", {{{doorLevel()}}, {boardMaze(), "kept"}})), "firmware")
            .bytes;
    rig.tools.write("flash.bin", flash);
    rig.install("st-flash", R"(cp "$home/flash.bin" "$2")");
    rig.onDialog([&](QDialog&) {
        rig.waitForLabel("flash.status", "not the 1048576");
        rig.keys("Escape");
    });
    rig.trigger("file.read-board");

    flash.resize(formats::kFlashBankSize, formats::kErasedByte);
    rig.tools.write("flash.bin", flash);
    rig.install("st-flash", R"(until [ -e "$home/go" ]; do sleep 0.01; done; cp "$home/flash.bin" "$2")");
    rig.onDialog([&](QDialog&) { rig.tools.write("go", ""); });
    rig.onDialog([&](QDialog&) { rig.keys("Return"); });
    rig.trigger("file.read-board");
    CHECK(contentOf(rig.tools / "arguments") == "read|image.bin|0x08000000|0x00100000|");
    CHECK(rig.document().origin().title == "kept");
    CHECK(rig.document().committed().content == boardMaze().content);
}

TEST_CASE("the pictures of the Board dock and its export", "[.picture]") {
    BoardRig rig;
    rig.window().start({});
    rig.showBoard();
    rig.window().plan().setFocus();
    rig.keys("Home");
    rig.photograph("board-dock");
    rig.inExport([&](QDialog& dialog) {
        rig.measuredList().add({boardMaze(), "maze"}, {});
        rig.measuredList().add({must(freedoomFile(1).load(0)), "E1M1", freedoomFile(1).assets()}, {});
        dialog.findChild<QTabWidget*>()->setCurrentIndex(1);
        rig.exportPreview();
        rig.photograph("board-export", &dialog);
    });
}
