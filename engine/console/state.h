// What the screens share, and the moves from one to another.
#pragma once

#include "console/maze_game.h"
#include "console/saves.h"
#include "console/sector_game.h"
#include "console/tilt.h"
#include "console/ui.h"
#include "pack/pack.h"

#include <variant>

namespace sw::console {

enum class Screen : std::uint8_t {
    Menu,
    Maze,
    Message,
    Playing,
    Paused,
    Result,
    Settings,
    Zones,
    Gyro,
    Calibration,
    NewMaze,
    Editor,
    Brushes,
    EditorMenu
};

/// A line of the menu.
struct Entry {
    enum class Kind : std::uint8_t { Packed, BuiltIn, Saved, New };

    Kind kind = Kind::BuiltIn;
    int index = 0; ///< A level of the pack, or a slot.
};

struct Message {
    std::string_view title;
    Text text;
    Screen next = Screen::Menu;
};

/// The editor's hold on `State::maze`.
struct Draft {
    CellPos cursor;
    Cell brush = Cell::Wall;
    bool unsaved = false;
};

struct State {
    explicit State(pack::SaveFlash& flash) : saves(flash), settings(saves.settings()) {}

    void go(Screen next);
    void tell(std::string_view title, const Text& text, Screen next = Screen::Menu);
    /// Goes on to `next`, by way of a message if the save failed.
    void afterSave(bool saved, Screen next);
    void calibrateTouch();

    Text titleOf(Entry which) const;
    /// Whether the entry is a maze that the board can hold. If so, it is now in `maze`.
    bool loadMaze(Entry which);
    /// Starts `entry`, whose maze is loaded if it has one, or says why not.
    void start(const std::optional<world::Place>& from = {});
    /// Keeps the score of a game in a maze, if it is the best. False if that could not be saved.
    bool keepScore();

    /// The chosen control, unless only the other works.
    Control control() const;
    /// In degrees: x to the screen's right, and y to its top.
    Vec2 lean() const;

    Saves saves;
    Settings settings;
    std::optional<pack::Pack> pack;
    /// What the menu has still to tell.
    pack::Fault packFault;
    bool savesTooNew = saves.log().tooNew();

    Inputs inputs;
    int elapsed = 0; ///< Milliseconds since the last frame.
    TouchFilter touch;
    Tilt tilt;

    Screen screen = Screen::Menu;
    std::optional<int> focus;
    Message message;
    int menuPage = 0;
    bool confirming = false; ///< A control that destroys something has been chosen once on this screen.
    struct {
        Calibration measured;
        std::size_t target = 0;
        bool missed = false;
        Screen next = Screen::Menu;
    } calibrating;

    Entry entry;
    pack::SavedMaze maze;
    std::optional<Draft> draft;
    MazeView view = MazeView::Above;
    int highScore = 0;              ///< Of `maze`, when its game began.
    std::uint32_t gamesStarted = 0; ///< Seeds the ghosts.
    std::variant<std::monostate, MazeGame, SectorGame> game;
};

} // namespace sw::console
