// A game of Pacman on the active document's maze. It plays a copy, so the document and its camera stay as they are.
#pragma once

#include "check/bot_survey.h"
#include "document/game_clock.h"
#include "document/workspace.h"
#include "pacman/first_person.h"

namespace sw::editor {

/// Any change to the level, and any change of document, stops it. Its clock runs only while the game does.
class MazePlay : public QObject {
    Q_OBJECT

public:
    enum class Player { Person, Bot };

    explicit MazePlay(Workspace& workspace);

    /// Null unless a game is on, though it may be paused or over. Do not keep it.
    const pacman::Pacman* game() const { return game_ ? &*game_ : nullptr; }
    /// Whether there is a game, and it is not over or leads on.
    bool undecided() const { return game_ && (!game_->state().over() || leadsOn()); }
    /// Whether the maze is won, and a harder round follows after a short rest.
    bool leadsOn() const;
    bool running() const { return clock_.running(); }
    bool paused() const { return undecided() && !running(); }
    /// Where the player is, and the way that the view looks. There is a game.
    EditingCamera camera() const;
    /// See `Pacman::route`. There is a game.
    std::span<CellPos> route(int ghost, std::span<CellPos> room) { return game_->route(ghost, room); }

    /// From the beginning. The document is a maze. If that has an error, the error is announced instead.
    void start(Player player);
    /// The same, by whoever is playing now.
    void start() { start(botPlays() ? Player::Bot : Player::Person); }
    bool botPlays() const { return game_ && player_ == Player::Bot; }
    void stop();
    void setPaused(bool paused);
    /// Pauses, after the time that the player takes for one cell. A wait before or after a life or a round is one step.
    void step();
    /// It takes the game over from the bot.
    void steer(pacman::Direction way);

Q_SIGNALS:
    /// There is something new to draw.
    void advanced();
    /// It has started, stopped, paused, gone on or ended. `advanced` follows.
    void switched();

private:
    void startRound(const MazeRules& rules, pacman::Carried carried);
    void startNextRound();
    void tick();
    std::optional<pacman::Direction> takeInput();
    void catchUp(int ticks);

    Workspace& workspace_;
    std::vector<std::uint16_t> scratch_;
    Player player_ = Player::Person;
    std::optional<check::OwnedBot> bot_;
    std::optional<pacman::Pacman> game_;
    std::optional<pacman::Direction> input_;
    pacman::Swing swing_;
    int restTicks_ = 0; ///< Since the round was won.
    GameClock clock_;
};

} // namespace sw::editor
