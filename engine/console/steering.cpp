#include "console/steering.h"

namespace sw::console {
namespace {

/// Of Doom's walking speeds, which suit keys better than a thumb.
constexpr float kWalkPace = 0.75F;
/// In pixels from the screen's middle. Within the first, a walk is straight, and from the second a turn is quickest.
constexpr float kStraightBand = 24;
constexpr float kQuickestTurnAt = 80;
/// Of the quickest, for aiming.
constexpr float kSlowestTurn = 0.2F;

/// From 0, where `value` is at most `from`, to 1, where it is at least `to`.
float rampOf(float value, float from, float to) {
    return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

/// The same to either side of 0.
float signedRampOf(float value, float from, float to) {
    return value < 0 ? -rampOf(-value, from, to) : rampOf(value, from, to);
}

/// Each from -1 to 1. Haste, from 0 to 1, turns a walk forwards into a run.
struct Gait {
    float forward = 0;
    float rightward = 0;
    float rightTurn = 0;
    float haste = 0;
};

enum class Zone : std::uint8_t { Top, Middle, Bottom };

Zone zoneOf(Pixel finger, const Settings& settings) {
    if (finger.y < settings.zone)
        return Zone::Top;
    return finger.y < kScreenHeight - settings.zone ? Zone::Middle : Zone::Bottom;
}

Gait gaitOfTouch(Pixel finger, const Settings& settings) {
    const float aside = static_cast<float>(finger.x) - kScreenWidth / 2.0F;
    const Zone zone = zoneOf(finger, settings);
    if (zone == Zone::Top) {
        const float height = 1 - static_cast<float>(finger.y) / static_cast<float>(settings.zone);
        return {.forward = 1,
                .rightTurn = signedRampOf(aside, kStraightBand, kQuickestTurnAt),
                .haste = rampOf(height, 0.5F, 0.75F)};
    }
    if (zone == Zone::Middle) {
        const float rate = std::max(rampOf(__builtin_fabsf(aside), 0, kQuickestTurnAt), kSlowestTurn);
        return {.rightTurn = aside < 0 ? -rate : rate};
    }
    if (finger.x >= kStepBackButton.x && finger.x < kStepBackButton.right())
        return {.forward = -1};
    return {.rightward = aside < 0 ? -1.0F : 1.0F};
}

Gait gaitOfTilt(Vec2 lean, const Gestures& gestures) {
    Gait gait{.forward = signedRampOf(lean.y, kDeadTilt, kFullTilt),
              .rightTurn = signedRampOf(lean.x, kDeadTilt, kFullTilt),
              .haste = rampOf(lean.y, kJoggingTilt, kRunningTilt)};
    if (gestures.holds(kStepLeftButton))
        gait.rightward = -1;
    else if (gestures.holds(kStepRightButton))
        gait.rightward = 1;
    return gait;
}

} // namespace

Stick steerMaze(const State& state, const Gestures& gestures) {
    if (state.control() == Control::Tilt) {
        // Past the full tilt, the steeper way still wins.
        const Vec2 lean = state.lean();
        const Vec2 held = lean * (kFullTilt / std::max({kFullTilt, __builtin_fabsf(lean.x), __builtin_fabsf(lean.y)}));
        return {signedRampOf(held.x, kDeadTilt, kFullTilt), signedRampOf(held.y, kDeadTilt, kFullTilt)};
    }
    if (!gestures.finger || isOnControl(state, gestures.start))
        return {};
    const Zone zone = zoneOf(*gestures.finger, state.settings);
    if (zone == Zone::Middle)
        return {gestures.finger->x < kScreenWidth / 2 ? -1.0F : 1.0F, 0};
    return {0, zone == Zone::Top ? 1.0F : -1.0F};
}

world::Command steerSectors(const State& state, const Gestures& gestures) {
    Gait gait;
    if (state.control() == Control::Tilt)
        gait = gaitOfTilt(state.lean(), gestures);
    else if (gestures.finger && !isOnControl(state, gestures.start))
        gait = gaitOfTouch(*gestures.finger, state.settings);
    constexpr float kWalk = kWalkPace * world::kWalkForward;
    return {.forward = static_cast<std::int8_t>(gait.forward * (kWalk + gait.haste * (world::kRunForward - kWalk))),
            .sideways = static_cast<std::int8_t>(gait.rightward * kWalkPace * world::kWalkSideways),
            .turn = static_cast<std::int16_t>(-gait.rightTurn * kWalkPace * world::kWalkTurn)};
}

bool isOnControl(const State& state, Pixel start) {
    if (kPauseButton.contains(start))
        return true;
    if (!std::holds_alternative<SectorGame>(state.game))
        return false;
    const bool stepsAside = kStepLeftButton.contains(start) || kStepRightButton.contains(start);
    return kMapButton.contains(start) || kFireButton.contains(start) || kUseButton.contains(start) ||
           (stepsAside && state.control() == Control::Tilt);
}

} // namespace sw::console
