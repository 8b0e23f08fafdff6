// What the screens share, and the moves from one to another.
#pragma once

#include "console/attract_game.h"
#include "console/maze_editing.h"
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
    EditorMenu,
    Attract,
    Ending
};

/// A line of the menu.
struct Entry {
    enum class Kind : std::uint8_t { Packed, BuiltIn, Saved, New, Continue, NewGame };

    Kind kind = Kind::BuiltIn;
    int index = 0; ///< A level of the pack, or a slot.
};

struct Message {
    std::string_view title;
    Text text;
    Screen next = Screen::Menu;
};

/// What the player brought into the level being played.
struct Run {
    bool isCampaign = false;
    int round = 1; ///< A level's place in its campaign, or how often a maze by itself has been played on.
    int score = 0;
    std::optional<int> lives; ///< Without any, the level gives its own.
    int best = 0;             ///< The campaign's best score before this run.
};

/// Adds milliseconds to a clock that stops after some days, and so never wraps.
constexpr int later(int clock, int elapsed) {
    return std::min(clock + elapsed, 1'000'000'000);
}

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
    /// Starts `entry`, whose maze is loaded if it has one, with what `run` brings, or says why not.
    void start(const std::optional<world::Place>& from = {});
    /// Starts `maze` with what `run` brings, or says why not.
    void startMaze();
    /// Keeps the score of a game in a maze, if it is the best. False if that could not be saved.
    bool keepScore();
    Screen screenAfterGame() const { return draft ? Screen::Editor : Screen::Menu; }

    /// Of the pack, if that is a campaign.
    Progress savedProgress() const;
    /// `level` is one of the pack's.
    void startCampaign(int level, int score = 0, std::optional<int> lives = {});
    /// With the levels before this one.
    int score() const;
    int lives() const;
    bool hasWon() const;
    bool isLastLevel() const;
    /// Saves what a game that is over has gained, and shows its result.
    void endLevel();
    /// After a win in a campaign. The ending follows the last level.
    void goToNextLevel();
    /// Whether a maze outside a campaign has been won, and can be played on at a higher difficulty.
    bool hasNextRound() const;
    void goToNextRound();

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
    int shownFor = 0; ///< Milliseconds on this screen.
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
    struct {
        int idleFor = 0; ///< Milliseconds in the menu since it was last touched.
        int level = -1;  ///< Of the pack: the last that was tried.
        std::uint32_t demos = 0;
    } attract;

    Entry entry;
    pack::SavedMaze maze;
    std::optional<Draft> draft;
    MazeView view = MazeView::Above;
    Run run;
    int playedFor = 0; ///< Milliseconds in this level.
    bool showsMap = false;
    int mapZoom = 0;
    int highScore = 0;              ///< Of `maze`, when its game began.
    std::uint32_t gamesStarted = 0; ///< Seeds the ghosts.
    std::variant<std::monostate, MazeGame, SectorGame, AttractGame, MazeHistory> game;
};

} // namespace sw::console
