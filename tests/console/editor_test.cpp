// Painting by dragging in the board's maze editor.
#include "board.h"

using namespace sw;
using namespace sw::console;
using namespace sw::test;

namespace {

/// A new maze is in the editor. `size` is its row on the page of sizes.
struct Editing : Board {
    explicit Editing(int size = 0) : Board(samplePack()) {
        finger.calibrate();
        finger.tap(rowAt(2));
        finger.tap(rowAt(size));
        wanted = state().maze;
    }

    void choose(Rect tile) {
        finger.tap(editorKey(0, 0));
        finger.tap(tile);
        if (shown() == Screen::Brushes)
            finger.tap(kBackButton);
    }
    void stroke(CellPos from, CellPos to, int speed = 8) {
        finger.slide({smallMazePixel(from), smallMazePixel(to)}, speed);
        finger.lift();
    }
    void expect(CellPos from, CellPos to, Cell cell = Cell::Wall) {
        forEachCellBetween(from, to, [&](CellPos place) { wanted.set(place, cell); });
    }
    /// Each cell that is not as `wanted`.
    std::string strays() const {
        std::string found;
        pacman::MazeGrid(state().maze).forEach([&](CellPos at, Cell cell) {
            if (cell != wanted.at(at.column, at.row))
                found += fmt::format("({}, {}) ", at.column, at.row);
        });
        return found;
    }

    pack::SavedMaze wanted;
};

} // namespace

TEST_CASE("a drag at any speed paints every cell of its way, round its corners, as one undo step") {
    Editing board;
    const pack::SavedMaze before = board.wanted;
    const int speed = GENERATE(1, 3, 8, 16, 32);
    INFO(speed);
    board.finger.slide({smallMazePixel({1, 1}), smallMazePixel({1, 7}), smallMazePixel({9, 7})}, speed);
    board.finger.lift();
    board.expect({1, 1}, {1, 7});
    board.expect({1, 7}, {9, 7});
    CHECK_THAT(board.strays(), Catch::Equals(""));
    board.finger.tap(kUndoKey);
    CHECK(board.state().maze.cells == before.cells);
}

TEST_CASE("wild samples and some scatter paint nothing beside a stroke") {
    Editing board;
    board.finger.scatter = GENERATE(0, 3, 6);
    board.finger.jumpEvery = GENERATE(7, 11, 23);
    INFO(board.finger.scatter << ", " << board.finger.jumpEvery);
    const pack::SavedMaze before = board.wanted;
    board.expect({1, 3}, {9, 3});
    for (int round = 0; round < 20; ++round) {
        board.finger.hold(smallMazePixel({1, 3}), 6);
        board.finger.slide({smallMazePixel({1, 3}), smallMazePixel({9, 3})}, 2 + round);
        board.finger.hold(smallMazePixel({9, 3}), 8);
        board.finger.lift();
        REQUIRE_THAT(board.strays(), Catch::Equals(""));
        board.finger.tap(kUndoKey);
        REQUIRE(board.state().maze.cells == before.cells);
    }
}

TEST_CASE("a resting finger paints nothing, even through 3 mm of scatter") {
    Editing board;
    board.finger.scatter = GENERATE(0, 4, 10, 20);
    board.finger.jumpEvery = 23;
    for (int round = 0; round < 40; ++round)
        board.finger.tap(smallMazePixel({5, 5}), 4 + round);
    CHECK_THAT(board.strays(), Catch::Equals(""));
}

TEST_CASE("a stroke goes on through a dropout, and cuts no corner that it did not see") {
    Editing board;
    const auto dropOut = [&](int frames, bool panelWorks) {
        board.finger.inputs.touch.reset();
        board.finger.inputs.touchWorks = panelWorks;
        board.finger.wait(frames);
        board.finger.inputs.touchWorks = true;
    };
    const pack::SavedMaze before = board.wanted;
    board.finger.slide({smallMazePixel({1, 3}), smallMazePixel({3, 3})}, 4);
    dropOut(1, true);
    board.finger.slide({smallMazePixel({3, 3}), smallMazePixel({4, 3})}, 4);
    dropOut(8, false);
    board.finger.slide({smallMazePixel({6, 3}), smallMazePixel({7, 3})}, 4);
    dropOut(12, false);
    board.finger.slide({smallMazePixel({9, 5}), smallMazePixel({9, 7})}, 4);
    board.finger.lift();
    board.expect({1, 3}, {7, 3});
    board.expect({9, 5}, {9, 7});
    CHECK_THAT(board.strays(), Catch::Equals(""));
    board.finger.tap(kUndoKey);
    CHECK(board.state().maze.cells == before.cells);
}

TEST_CASE("a stroke that runs on over the keys presses none") {
    Editing board;
    board.finger.slide({smallMazePixel({9, 7}), {smallMazePixel({9, 7}).x, kUndoKey.middle().y}}, 4);
    board.finger.hold(kUndoKey.middle(), 12);
    board.finger.lift();
    board.expect({9, 7}, {9, 10});
    CHECK_THAT(board.strays(), Catch::Equals(""));
}

TEST_CASE("the board's mirrors reflect strokes and the Paint key, but not the player start") {
    Editing board;
    for (int press = 0; press < 3; ++press)
        board.choose(kMirrorOption);
    board.stroke({3, 1}, {3, 3});
    for (const int column : {3, 7}) {
        board.expect({column, 1}, {column, 3});
        board.expect({column, 7}, {column, 9});
    }
    board.finger.tap(smallMazePixel({5, 1}));
    board.finger.tap(kPaintKey);
    board.expect({5, 1}, {5, 1});
    CHECK_THAT(board.strays(), Catch::Equals(""));

    board.choose(rowAt(2, 0, 2)); // Player
    board.stroke({5, 9}, {1, 9});
    board.expect({5, 9}, {5, 9}, Cell::Empty);
    board.expect({1, 9}, {1, 9}, Cell::Player);
    CHECK_THAT(board.strays(), Catch::Equals(""));
}

TEST_CASE("the board undoes stroke after stroke, down to the maze that was opened") {
    Editing board;
    std::vector<pack::SavedMaze> past;
    for (int row = 1; row < 10; ++row) {
        past.push_back(board.state().maze);
        board.stroke({1, row}, {9, row});
    }
    board.stroke({1, 1}, {9, 1}); // It changes nothing, and so is no step.
    for (; !past.empty(); past.pop_back()) {
        board.finger.tap(kUndoKey);
        REQUIRE(board.state().maze.cells == past.back().cells);
    }
    board.finger.tap(kUndoKey);
    CHECK_THAT(board.strays(), Catch::Equals(""));
}

TEST_CASE("a full history forgets its oldest steps whole") {
    const auto history = std::make_unique<MazeHistory>();
    pack::SavedMaze maze{.columns = 63, .rows = 63};
    for (int step = 1; step < kCellKinds; ++step) {
        history->beginStep();
        pacman::MazeGrid(maze).forEach([&](CellPos at, Cell) { history->set(maze, at, static_cast<Cell>(step)); });
    }
    while (history->canUndo())
        history->undo(maze);
    CHECK(std::ranges::count(maze.cells, static_cast<Cell>(2)) == 63 * 63);
}

TEST_CASE("a large maze is scrolled by dragging, and holds still under a stroke") {
    Editing board(3);
    board.choose(kScrollTile);
    for (int drag = 0; drag < 2; ++drag)
        board.stroke({9, 9}, {1, 5});
    CHECK_THAT(board.strays(), Catch::Equals(""));
    board.choose(rowAt(0, 1, 2)); // Wall
    board.stroke({1, 5}, {9, 5});
    board.stroke({1, 7}, {9, 7});
    board.expect({43, 39}, {51, 39});
    board.expect({43, 41}, {51, 41});
    CHECK_THAT(board.strays(), Catch::Equals(""));
}
