// A short campaign, and a finger that plays it. A test that includes this links `console` and `formats`.
#pragma once

#include "formats/flash/board_export.h"
#include "support/door_level.h"
#include "support/finger.h"
#include "support/scratch_folder.h"

namespace sw::test {

/// Touches that walk straight on, and straight back.
inline constexpr console::Pixel kAhead{120, 60};
inline constexpr console::Pixel kBack{120, 250};

// Doom's numbers.
inline constexpr int kBlueCard = 5;
inline constexpr int kHealthBonus = 2014;
inline constexpr std::uint16_t kBlueDoor = 26;

inline formats::Bytes campaignOf(const std::vector<formats::OutputLevel>& levels) {
    std::vector<formats::PackedLevel> packed;
    packed.reserve(levels.size());
    for (const formats::OutputLevel& level : levels)
        packed.push_back(formats::prepareForBoard(level, packed.size()).packed);
    formats::Warnings warnings;
    return must(formats::joinPack(packed, warnings, formats::PackKind::Campaign));
}

/// It wins itself: the player sets out to the west, over both pellets.
inline Level twoPelletMaze(std::uint8_t lives = 5) {
    return {Maze::walled(5, 5)
                .with(std::array{CellPos{1, 2}, CellPos{2, 2}}, Cell::Pellet)
                .with(std::array{CellPos{3, 2}}, Cell::Player)
                .withRules({.lives = lives, .ghostCount = 0})};
}

/// Straight ahead are a bonus, a lift to be called, a secret above it, and the exit.
inline SectorLevel liftLevel() {
    constexpr std::uint16_t kSwitchLift = 62;
    constexpr std::uint16_t kSecret = 9;
    Records records = Sketch()
                          .sector({rectangle(0, 0, 128, 128)}, 0, 160)
                          .sector({rectangle(128, 0, 192, 128)}, 32, 160)
                          .sector({rectangle(192, 0, 240, 128)}, 32, 160)
                          .sector({rectangle(240, 0, 320, 128)}, 32, 160)
                          .thing(40, 64)
                          .thing(100, 64, 0, kHealthBonus)
                          .records();
    records.sectors.modify({1}).tag = 1;
    records.sectors.modify({2}).special = kSecret;
    return withSpecial(withSpecial(SectorLevel(records), 128, kSwitchLift, 1), 240, kWalkExit);
}

/// Ahead is a blue door, and behind is its key. Past the door, a teleport leads to a room with the exit's switch.
inline SectorLevel keyLevel() {
    constexpr std::uint16_t kTeleport = 97;
    constexpr int kDestination = 14;
    Records records = Sketch()
                          .sector({rectangle(0, 0, 160, 128)})
                          .sector({rectangle(160, 0, 176, 128)}, 0, 0)
                          .sector({rectangle(176, 0, 208, 128)})
                          .sector({rectangle(208, 0, 272, 128)})
                          .sector({rectangle(400, 100, 528, 228)})
                          .thing(110, 64)
                          .thing(60, 64, 0, kBlueCard)
                          .thing(460, 164, 0, kDestination)
                          .records();
    records.sectors.modify({4}).tag = 2;
    const SectorLevel locked = withSpecial(SectorLevel(records), 160, kBlueDoor);
    return withSpecial(withSpecial(locked, 208, kTeleport, 2), 528, kSwitchExit);
}

inline const formats::Bytes& sampleCampaign() {
    static const formats::Bytes pack = campaignOf({{twoPelletMaze(), "Лабиринт"},
                                                   {Level{liftLevel()}, "Łódź: the café on the lift"},
                                                   {Level{keyLevel()}, "Blue door"}});
    return pack;
}

/// Plays a level of that to its result, in frames of nearly a tic.
class CampaignPlayer {
public:
    CampaignPlayer(Finger& finger, const console::State& state) : finger_(finger), state_(state) {}

    void winMaze() {
        until([this] { return state_.screen != console::Screen::Playing; }, 100);
    }
    void walkToExit() {
        walk(kAhead, [this] { return state_.screen != console::Screen::Playing; });
    }
    void tryDoor() {
        walk(kAhead, [this] { return player().lockedOutAt > 0; });
    }
    void fetchKey() {
        walk(kBack, [this] { return player().keys != 0; });
    }

    /// Leaves the finger down.
    void walk(console::Pixel touch, const std::function<bool()>& done) {
        finger_.inputs.touch.reset();
        finger_.wait(3);
        finger_.inputs.touch = console::rawTouchAt(touch.x, touch.y);
        until(done, 1000 / world::kTicsPerSecond);
        if (state_.screen != console::Screen::Playing)
            finger_.lift();
    }

private:
    const world::Player& player() const { return std::get<console::SectorGame>(state_.game).state().player; }

    void until(const std::function<bool()>& done, int frameMilliseconds) {
        for (int frame = 0; !done(); ++frame) {
            if (frame == 1000)
                throw std::runtime_error("the player is stuck");
            finger_.inputs.milliseconds += frameMilliseconds - Finger::kFrameMilliseconds;
            finger_.wait();
        }
    }

    Finger& finger_;
    const console::State& state_;
};

} // namespace sw::test
