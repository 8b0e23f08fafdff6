// When the Board dock runs, and how it plays a project.
#include "project_rig.h"
#include "support/sample_campaign.h"
#include "ui/board/board_screen.h"

#include <QLabel>

using namespace sw;
using namespace sw::test;

namespace {

struct DockedBoard : ProjectRig {
    void showDock() {
        trigger("dock.board");
        screen = &dynamic_cast<ui::BoardScreen&>(widget("board.screen"));
    }
    void play() {
        clickOn(widget("board.play"));
        catchUp();
    }
    void catchUp() const {
        waitFor([this] { return screen->preview().upToDate(); });
    }
    const console::State& board() const { return *screen->preview().state(); }
    void step(int frames, const editor::BoardPreview::Hands& hands = {}) const {
        for (int frame = 0; frame < frames; ++frame)
            screen->preview().step(hands, 50);
    }

    /// A lift, a maze and a locked door. The maze is the active level.
    void openCampaign() {
        putLevel("lift.level", Level{liftLevel()});
        putLevel("maze.level", twoPelletMaze());
        putLevel("key.level", Level{keyLevel()});
        openProject(
            R"("levels": [{"file": "lift.level"}, {"file": "maze.level"}, {"file": "key.level", "title": "Key"}])");
        window().start({at("maze.level")});
        showDock();
    }

    ui::BoardScreen* screen = nullptr;
};

} // namespace

TEST_CASE_METHOD(DockedBoard, "the Board dock does nothing until it is started, and nothing after it is stopped") {
    load(doorLevel());
    showDock();
    document().commit("Lift", liftLevel());
    CHECK(screen->preview().upToDate());
    CHECK(screen->preview().state() == nullptr);
    CHECK_FALSE(screen->running());

    play();
    CHECK(screen->running());
    CHECK(board().screen == console::Screen::Playing);
    const std::uint32_t pack = board().pack.value().checksum();

    clickOn(widget("board.stop"));
    document().commit("Key", keyLevel());
    CHECK(screen->preview().upToDate());
    CHECK_FALSE(screen->running());

    clickOn(*screen);
    catchUp();
    CHECK(screen->running());
    CHECK(board().pack.value().checksum() != pack);
}

TEST_CASE_METHOD(DockedBoard, "the Board dock plays a project from the active level on, with its unsaved edits") {
    openCampaign();
    play();
    REQUIRE(board().pack.value().levelCount() == 3);
    CHECK(board().entry.index == 1);
    document().commit("Lives", twoPelletMaze(8).content);
    catchUp();
    step(60);
    REQUIRE(board().screen == console::Screen::Result);
    const console::Pixel next = console::rowAt(4).middle();
    step(8, {.finger = QPoint(next.x, next.y)});
    step(4);
    CHECK(board().titleOf(board().entry).view() == "Key");
    CHECK(board().lives() == 8);
    CHECK(board().score() > 0);
}

TEST_CASE_METHOD(DockedBoard,
                 "the Board dock plays the active level alone, and says why, if its project lacks a file") {
    openCampaign();
    QFile::remove(at("key.level"));
    play();
    CHECK(board().pack.value().levelCount() == 1);
    CHECK_THAT(dynamic_cast<QLabel&>(widget("board.obstacle")).text().toStdString(), mentions("key.level"));
}
