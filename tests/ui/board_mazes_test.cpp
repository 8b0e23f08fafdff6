// Mazes that are edited on the screen of the Board dock.
#include "console/screens.h"
#include "edit/paint.h"
#include "rig.h"
#include "safety_rig.h"
#include "support/door_level.h"
#include "support/finger.h"
#include "ui/board/board_screen.h"

#include <QCheckBox>

using namespace sw;
using namespace sw::test;

namespace {

/// A small new maze is in the board's editor, with a wall painted in its middle.
struct Drafting : SafetyRig {
    Drafting() {
        load(doorLevel());
        keys("Ctrl+F9");
        REQUIRE(widget("board.screen").isVisible());
        board = &dynamic_cast<ui::BoardScreen&>(widget("board.screen")).preview();
        catchUp();
        board->reset();
        catchUp();
        tap(console::rowAt(1)); // New maze
        tap(console::rowAt(0)); // Small
        paint();
        REQUIRE(board->hasUnsavedDraft());
        draft = board->mazes().at(0).level;
        REQUIRE(draft.maze()->at(5, 5) == Cell::Wall);
    }

    void wait(int frames, const editor::BoardPreview::Hands& hands = {}) const {
        for (int frame = 0; frame < frames; ++frame)
            board->step(hands, 15);
    }
    void catchUp() const {
        waitFor([this] { return board->upToDate(); });
        wait(8);
    }
    void tap(console::Rect control) const {
        wait(10, {.finger = QPoint(control.middle().x, control.middle().y)});
        wait(8);
    }
    void paint() const { tap(console::kPaintKey); }
    void openBoardMenu() const { tap(console::editorKey(1, 3)); }

    editor::BoardPreview* board = nullptr;
    Level draft;
};

} // namespace

TEST_CASE_METHOD(Drafting, "Board mazes: an unsaved one stays on the screen, whatever happens to the documents") {
    const console::Frame shown = board->frame();
    const auto checkStillShown = [&] {
        catchUp();
        CHECK(board->hasUnsavedDraft());
        CHECK((board->frame() == shown));
    };
    keys("Ctrl+Shift+N");
    checkStillShown();
    keys("Ctrl+Tab");
    checkStillShown();
    // An edit that makes the level unplayable, and its undoing.
    document().commit("Clear", SectorLevel());
    checkStillShown();
    workspace().undo();
    checkStillShown();
    trigger("dock.board");
    keys("Ctrl+Tab");
    trigger("dock.board");
    checkStillShown();
}

TEST_CASE_METHOD(Drafting, "Board mazes: the dock's buttons ask before they drop an unsaved one") {
    const QString name = GENERATE("board.play", "board.reset", "board.first-person");
    load(must(firstLevelOf(fixture("maze-v1.level"))).content);
    catchUp();
    onMessageBox(QMessageBox::Cancel);
    clickOn(widget(name), {8, 8});
    CHECK(board->hasUnsavedDraft());
    CHECK_FALSE(dynamic_cast<QCheckBox&>(widget("board.first-person")).isChecked());

    const bool saves = GENERATE(true, false);
    onMessageBox(saves ? QMessageBox::Save : QMessageBox::Discard);
    clickOn(widget(name), {8, 8});
    catchUp();
    CHECK_FALSE(board->hasUnsavedDraft());
    CHECK(std::ranges::count(board->mazes(), draft, &editor::UnsavedWork::level) == (saves ? 1 : 0));
}

TEST_CASE_METHOD(Drafting, "Board mazes: quitting asks about one, whether the board has saved it or not") {
    if (GENERATE(false, true)) {
        openBoardMenu();
        tap(console::rowAt(0)); // Save
        REQUIRE_FALSE(board->hasUnsavedDraft());
    }
    onMessageBox(QMessageBox::Cancel);
    CHECK_FALSE(window().close());
    CHECK_THAT(lastMessage, mentions("My maze 1"));
    catchUp();
    onMessageBox(QMessageBox::Save);
    onFileDialog(path("mine.level"));
    CHECK(window().close());
    CHECK(must(firstLevelOf(file("mine.level"))).content == draft.content);
}

TEST_CASE_METHOD(Drafting, "Board mazes: one is autosaved until the user lets it go") {
    window().autosave().flush();
    REQUIRE(recoveryFiles().size() == 1);
    const editor::UnsavedWork kept =
        must(editor::RecoveryFile(recoveryFolder() + '/' + recoveryFiles().front()).read());
    CHECK(kept.level == draft);
    CHECK(kept.origin.title == "My maze 1");

    openBoardMenu();
    tap(console::rowAt(5)); // Close
    tap(console::rowAt(5)); // Lose the changes?
    CHECK(recoveryFiles().empty());
    CHECK(window().close());
}

TEST_CASE_METHOD(Drafting, "Board mazes: a button opens both the saved and the edited one as documents") {
    board->saveDraft();
    tap(console::editorKey(0, 1)); // Up
    paint();
    clickOn(widget("board.open"));
    const auto& documents = workspace().documents();
    REQUIRE(documents.size() == 3);
    CHECK(documents[1]->committed() == draft);
    CHECK(documents[1]->modified());
    CHECK(document().origin().title == "My maze 1 (edited)");
    CHECK(document().maze() == draft.maze()->with(std::array{CellPos{5, 4}}, Cell::Wall));
    catchUp();
    CHECK(board->mazes().empty());
}

TEST_CASE_METHOD(Drafting, "Board mazes: a drag of the mouse paints, and the board's Undo key takes it back") {
    QWidget& screen = widget("board.screen");
    const int scale =
        std::min((screen.width() - 4) / console::kScreenWidth, (screen.height() - 4) / console::kScreenHeight);
    const auto place = [&](console::Pixel pixel) {
        return screen.rect().center() + (QPoint(pixel.x, pixel.y) - QPoint(120, 160)) * scale;
    };
    const auto edited = [this] { return *board->mazes().at(0).level.maze(); };
    QTest::mousePress(&screen, Qt::LeftButton, {}, place(smallMazePixel({1, 3})));
    waitFor([this] { return board->state()->touch.down(); });
    QTest::mouseMove(&screen, place(smallMazePixel({6, 3})));
    waitFor([&] { return edited().at(6, 3) == Cell::Wall; });
    QTest::mouseRelease(&screen, Qt::LeftButton, {}, place(smallMazePixel({6, 3})));
    waitFor([this] { return !board->state()->touch.down(); });
    CHECK(edited() == draft.maze()->with(edit::cellsBetween({1, 3}, {6, 3}), Cell::Wall));
    clickOn(screen, place(console::kUndoKey.middle()));
    waitFor([&] { return edited() == *draft.maze(); });
}
