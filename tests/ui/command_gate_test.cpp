// What is being typed counts before a command, and events from outside wait until after it.
#include "rig.h"
#include "safety_rig.h"
#include "window_parts.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QToolBar>

using namespace sw;
using namespace sw::test;

namespace {

/// A saved level, in whose Inspector a floor height of 24 is typed without Enter.
struct Typing : SafetyRig {
    Typing() {
        writeLevel("other.level", 2);
        writeLevel("a.level", 1);
        open(path("other.level"));
        open(path("a.level"));
        typedIn = &document();
        workspace().selectInItsMode(editor::Selection(SectorId{0}));
        typeInto("sector.floor", "24");
        REQUIRE_FALSE(document().modified());
    }

    void typeInto(const QString& field, const QString& text) {
        clickOn(widget(field), {8, 8});
        keys("Ctrl+A");
        type(text);
    }
    int typedFloor() const { return typedIn->sectors().sectors()[{0}].floor; }
    int floorOnDisk() const { return must(firstLevelOf(file("a.level"))).asSectors().sectors()[{0}].floor; }
    QTabBar& tabs() { return *window().centralWidget()->findChild<QTabBar*>(); }

    editor::Document* typedIn = nullptr;
};

} // namespace

TEST_CASE_METHOD(Typing, "Typing: a value without Enter is saved, however Save is chosen") {
    SECTION("shortcut") {
        keys("Ctrl+S");
    }
    SECTION("toolbar") {
        clickOn(*window().findChild<QToolBar*>("toolbar")->widgetForAction(&window().registry()["file.save"]));
    }
    SECTION("menu") {
        keys("Alt+F");
        keys("S");
    }
    SECTION("palette") {
        onDialog([this](QDialog&) {
            type("save");
            keys("Return");
        });
        keys("Ctrl+K");
    }
    CHECK(floorOnDisk() == 24);
    CHECK_FALSE(document().modified());
    CHECK(document().history().steps().size() == 2);
}

TEST_CASE_METHOD(Typing, "Typing: closing asks about a value without Enter") {
    onMessageBox(QMessageBox::Save);
    SECTION("the document") {
        keys("Ctrl+W");
    }
    SECTION("its tab") {
        clickOn(*tabs().tabButton(1, QTabBar::RightSide));
    }
    SECTION("the window") {
        CHECK(window().close());
    }
    CHECK_THAT(lastMessage, mentions("Save the changes"));
    CHECK(floorOnDisk() == 24);
}

TEST_CASE_METHOD(Typing, "Typing: a value without Enter stays with its document when another comes forward") {
    SECTION("by a key") {
        keys("Ctrl+Tab");
    }
    SECTION("by a click") {
        clickOn(tabs(), tabs().tabRect(0).topLeft() + QPoint(12, 12));
    }
    SECTION("by a drop") {
        drop(*this, QUrl::fromLocalFile(path("other.level")));
    }
    CHECK(document().origin().title == "other");
    CHECK(tabs().currentIndex() == 0);
    CHECK_FALSE(document().modified());
    CHECK(typedFloor() == 24);
}

TEST_CASE_METHOD(Typing, "Typing: a value without Enter counts before a click that takes no focus") {
    SECTION("on a swatch") {
        clickSwatch("Moss");
    }
    SECTION("on Next free tag") {
        dynamic_cast<QAbstractButton&>(widget("sector.tag.free")).click();
    }
    CHECK(typedFloor() == 24);
    CHECK(document().history().steps().size() == 3);
}

TEST_CASE_METHOD(Typing, "Typing: a value without Enter is a step that the History dock can come back to") {
    keys("Return");
    typeInto("sector.floor", "32");
    auto& steps = *window().findChild<QAbstractItemView*>("history");
    steps.setCurrentIndex(steps.model()->index(0, 0));
    CHECK(typedFloor() == 0);
    CHECK(steps.currentIndex().row() == 0);
    workspace().goToStep(document().history().steps().size() - 1);
    CHECK(typedFloor() == 32);
}

TEST_CASE_METHOD(Typing, "Typing: a value without Enter is in the autosave that a signal asks for") {
    window().autosave().flush();
    REQUIRE(recoveryFiles().size() == 1);
    const editor::RecoveryFile copy(recoveryFolder() + '/' + recoveryFiles().front());
    CHECK(must(copy.read()).level.asSectors().sectors()[{0}].floor == 24);
}

TEST_CASE_METHOD(Typing, "Typing: a value that is refused is still told of after Save") {
    type("x");
    keys("Ctrl+S");
    CHECK(floorOnDisk() == 0);
    CHECK_THAT(notice(), mentions("24x"));
}

TEST_CASE_METHOD(Typing, "Typing: a maze's size counts too, and a shift counts once") {
    typeInto("sector.light", "++8");
    keys("Ctrl+Shift+N");
    CHECK(typedIn->sectors().sectors()[{0}].light == 9);
    typeInto("maze.width", "31");
    onFileDialog(path("maze.level"));
    keys("Ctrl+S");
    CHECK(must(firstLevelOf(file("maze.level"))).maze()->width() == 31);
}

TEST_CASE_METHOD(Typing, "Typing: Enter in a floating dock gives the keys back to the plan") {
    dock(window(), "inspector").setFloating(true);
    ui::focusDocked(widget("sector.floor"));
    waitFor([&] { return widget("sector.floor").hasFocus(); });
    QTest::keyClick(&widget("sector.floor"), Qt::Key_Return);
    waitFor([&] { return window().plan().hasFocus(); });
    CHECK(typedFloor() == 24);
}

TEST_CASE("Events: a file that arrives during Save As opens after it, and the blank level is saved") {
    SafetyRig rig;
    rig.writeLevel("dropped.level", 7);
    const bool dropped = GENERATE(true, false);
    rig.onDialog([&](QDialog& dialog) {
        QFileOpenEvent handedOver(rig.path("dropped.level"));
        if (dropped)
            CHECK(drop(rig, QUrl::fromLocalFile(rig.path("dropped.level"))));
        else
            QCoreApplication::sendEvent(qApp, &handedOver);
        QTest::qWait(120);
        CHECK(rig.document().origin().title == "Untitled");
        dialog.setProperty("answered", false);
        rig.onFileDialog(rig.path("blank.level"));
    });
    rig.keys("Ctrl+Shift+S");
    Rig::waitFor([&] { return rig.workspace().documents().size() == 2; });
    CHECK(rig.light() == 7);
    CHECK(must(firstLevelOf(rig.file("blank.level"))).asSectors().lines().empty());
}

TEST_CASE("Events: they wait for a dialog that no action opened, keep their order, and end with their owner") {
    Rig rig;
    std::vector<int> seen;
    editor::CommandGate& gate = rig.workspace().commands();
    auto owner = std::make_unique<QObject>();
    rig.onDialog([&](QDialog& dialog) {
        gate.post(rig.window(), [&] { seen.push_back(1); });
        gate.post(*owner, [&] { seen.push_back(2); });
        gate.post(rig.window(), [&] { seen.push_back(3); });
        QTest::qWait(120);
        CHECK(seen.empty());
        owner.reset();
        dialog.reject();
    });
    QDialog(&rig.window()).exec();
    Rig::waitFor([&] { return !seen.empty(); });
    CHECK(seen == std::vector{1, 3});
}

TEST_CASE("Events: a file that another program changes during a command is asked about after it") {
    SafetyRig rig;
    rig.writeLevel("a.level", 1);
    rig.open(rig.path("a.level"));
    rig.onDialog([&](QDialog& dialog) {
        rig.writeLevel("a.level", 200);
        rig.comeBack();
        CHECK(QApplication::activeModalWidget() == &dialog);
        rig.onMessageBox(QMessageBox::Yes);
        dialog.reject();
    });
    rig.keys("Ctrl+Shift+S");
    Rig::waitFor([&] { return rig.light() == 200; });
}

TEST_CASE("Events: a file that is dropped while quitting opens only if the user stays") {
    SafetyRig rig;
    rig.writeLevel("dropped.level", 7);
    rig.relight(3);
    const bool stays = GENERATE(true, false);
    rig.onDialog([&](QDialog& dialog) {
        drop(rig, QUrl::fromLocalFile(rig.path("dropped.level")));
        dynamic_cast<QMessageBox&>(dialog).button(stays ? QMessageBox::Cancel : QMessageBox::Discard)->click();
    });
    CHECK(rig.window().close() != stays);
    QCoreApplication::processEvents();
    CHECK(rig.light() == (stays ? 7 : 3));
}
