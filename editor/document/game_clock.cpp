#include "document/game_clock.h"

#include <algorithm>
#include <cmath>

namespace sw::editor {

GameClock::GameClock(int ticsPerSecond, std::function<void(int)> onFrame)
    : ticsPerSecond_(ticsPerSecond), onFrame_(std::move(onFrame)) {
    timer_.setTimerType(Qt::PreciseTimer);
    setFrameRate(ticsPerSecond);
    QObject::connect(&timer_, &QTimer::timeout, [this] { frame(); });
}

void GameClock::setFrameRate(double hertz) {
    const int milliseconds = static_cast<int>(1000 / std::max<double>(hertz, ticsPerSecond_));
    if (milliseconds != timer_.interval())
        timer_.setInterval(milliseconds);
}

void GameClock::setRunning(bool running) {
    if (running == this->running())
        return;
    part_ = 1;
    ticsSinceStart_ = 0;
    sinceStart_.start();
    if (running)
        timer_.start();
    else
        timer_.stop();
}

void GameClock::frame() {
    const double passed = static_cast<double>(sinceStart_.nsecsElapsed()) * ticsPerSecond_ / 1e9;
    const auto begun = static_cast<qint64>(passed) + 1;
    // After a longer stall the game goes on from where it was, rather than running unseen.
    const qint64 due = std::min<qint64>(begun - ticsSinceStart_, ticsPerSecond_ / 4);
    ticsSinceStart_ = begun;
    part_ = static_cast<float>(passed - std::floor(passed));
    onFrame_(static_cast<int>(due));
}

} // namespace sw::editor
