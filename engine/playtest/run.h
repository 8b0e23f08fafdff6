// A game with its past: the commands so far, and the way back to any tic.
#pragma once

#include "playtest/footprint.h"
#include "playtest/moment.h"

namespace sw::playtest {

class Run {
public:
    /// `recorded` is what lies ahead, for `replay`.
    explicit Run(const Game& start, std::vector<world::Command> recorded = {});

    const Game& game() const { return game_; }
    /// `part` of the way, from 0 to 1, through the last tic. It lasts until the run next changes.
    Moment moment(float part = 1) const { return {before_, game_, part}; }
    int tic() const { return game_.tic(); }
    /// The last tic that is known. It is beyond `tic()` after going back, and in a demo.
    int length() const { return static_cast<int>(commands_.size()); }
    std::span<const world::Command> commands() const { return commands_; }

    /// Plays a new tic, and forgets any that lay ahead. Does nothing after an exit.
    void advance(const world::Command& command);
    /// Plays the next known tic. False if there is none. An exit forgets those after it.
    bool replay();
    /// Goes to a tic from 0 to `length()`.
    void seek(int wanted);

    /// Play goes on in the edited level. So it does from any earlier tic, as that tic was played.
    void follow(const bsp::LiveScene& edited);
    /// Whether an edit has come since the first tic, so that the commands alone may not give the same run again.
    bool wasEdited() const { return wasEdited_; }

    /// Where the player was after each tic from 0 to `tic()`.
    std::span<const Footprint> trail() const;

private:
    struct Keyframe {
        Game game;
        int edition = 0;
        bool followsEdit = false;
    };

    bool hasExited() const;
    void forgetKeyframesFrom(int tic);
    void addKeyframe(bool followsEdit);
    /// Before playing on: what lay ahead was played in another level, if the game has been carried since.
    void branch();
    void playNext();

    Game game_;
    Game before_;
    std::vector<world::Command> commands_;
    std::vector<Keyframe> keyframes_; ///< In the order of their tics.
    std::vector<Footprint> trail_;
    int edition_ = 0; ///< Counts the scenes that it has followed.
    bool wasCarried_ = false;
    bool wasEdited_ = false;
};

} // namespace sw::playtest
