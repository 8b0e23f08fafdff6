// Counts a game's tics by the time of day, and calls for frames at a rate of its own.
#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <functional>

namespace sw::editor {

class GameClock {
public:
    /// `onFrame` gets the number of tics that have begun since the last frame, which may be 0.
    GameClock(int ticsPerSecond, std::function<void(int tics)> onFrame);

    /// It starts at a frame for each tic, and never gives fewer.
    void setFrameRate(double hertz);
    bool running() const { return timer_.isActive(); }
    void setRunning(bool running);
    /// How much of the newest tic had passed at the last frame, from 0 to 1. It is 1 while the clock stands.
    float part() const { return part_; }

private:
    void frame();

    int ticsPerSecond_;
    std::function<void(int)> onFrame_;
    QTimer timer_;
    QElapsedTimer sinceStart_;
    qint64 ticsSinceStart_ = 0;
    float part_ = 1;
};

} // namespace sw::editor
