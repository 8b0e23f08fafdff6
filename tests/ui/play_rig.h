// The window with a sector level to play, in which time passes by single steps.
#pragma once

#include "document/sector_play.h"
#include "rig.h"
#include "support/door_level.h"

#include <QTest>

namespace sw::test {

/// The door of `doorLevel`, with an exit switch on the far wall.
inline SectorLevel doorAndExit() {
    return withSpecial(doorLevel(), 512, kSwitchExit);
}

struct PlayRig : Rig {
    using Pace = editor::SectorPlay::Pace;

    PlayRig() = default;
    explicit PlayRig(const SectorLevel& level) { load(level); }

    ui::ViewPanel& view() { return window().view(); }
    editor::SectorPlay& play() { return workspace().sectorPlay(); }
    const playtest::Run& run() {
        REQUIRE(play().run());
        return *play().run();
    }
    playtest::PlayerLook player() { return play().player().value_or(playtest::PlayerLook{}); }
    playtest::SectorLook shownSector(SectorId id) {
        const std::optional<playtest::Moment> moment = play().moment();
        return moment ? moment->sector(id) : playtest::SectorLook{};
    }
    bool hasMouse() { return QWidget::mouseGrabber() == &view(); }

    /// Fails the test if a minute of the game is not enough.
    void stepUntil(const std::function<bool()>& done) {
        for (int tic = 0; tic < 60 * world::kTicsPerSecond && !done(); ++tic)
            play().step();
        REQUIRE(done());
    }
    /// Leaves the run paused.
    void stepHolding(Qt::Key key, const std::function<bool()>& done) {
        // As in Doom, a use key counts only if it was up in the tic before.
        play().step();
        QTest::keyPress(window().windowHandle(), key);
        stepUntil(done);
        QTest::keyRelease(window().windowHandle(), key);
    }

    void openDoor() {
        stepHolding(Qt::Key_E, [&] { return shownSector(kDoorSector).ceiling > 60; });
    }
    /// Of `doorAndExit`.
    void playToExit() {
        openDoor();
        stepHolding(Qt::Key_W, [&] { return player().position.x > 470; });
        stepHolding(Qt::Key_E, [&] { return !play().undecided(); });
    }
};

} // namespace sw::test
