#include "plan_art/colours.h"

#include <atomic>

namespace sw::ui {
namespace {

const Theme& darkTheme() {
    static const Theme colours{.window = 0x22252B,
                               .base = 0x191B20,
                               .raised = 0x31353D,
                               .border = 0x101114,
                               .outline = 0x3D424C,
                               .text = 0xDDE1E7,
                               .muted = 0x949CAA,
                               .accent = 0x4C9BF0,
                               .chosen = 0x283D57,
                               .error = 0xF0685F,
                               .warning = 0xE8B23E,
                               .paper = 0x14161A,
                               .grid = 0x8C9BB8,
                               .wall = 0xE9ECF1,
                               .portal = 0xA3ADBD,
                               .special = 0x6FD6C4,
                               .selected = 0xFFA63D,
                               .hovered = 0x7CC0FF,
                               .start = 0x63D47B,
                               .thing = 0xC79BF0,
                               .camera = 0xFFE07A};
    return colours;
}

/// Mazes stay black, as in the game, so the marks of the plan are mid-tones that show on both.
const Theme& lightTheme() {
    static const Theme colours{.window = 0xECEEF2,
                               .base = 0xFFFFFF,
                               .raised = 0xDDE1E8,
                               .border = 0xC4C9D2,
                               .outline = 0xB0B7C3,
                               .text = 0x1C2028,
                               .muted = 0x565E6C,
                               .accent = 0x1767C8,
                               .chosen = 0xCFE1F8,
                               .error = 0xC42B22,
                               .warning = 0x8F5F00,
                               .paper = 0xFAFBFC,
                               .grid = 0x34456A,
                               .wall = 0x181C24,
                               .portal = 0x596374,
                               .special = 0x008573,
                               .selected = 0xDB5A00,
                               .hovered = 0x1478E8,
                               .start = 0x15873A,
                               .thing = 0x8445C4,
                               .camera = 0xB88000};
    return colours;
}

std::atomic<bool> lightInUse = false; // Plans are also drawn on a worker.

} // namespace

const Theme& theme() {
    return lightInUse ? lightTheme() : darkTheme();
}

bool themeIsLight() {
    return lightInUse;
}

void setThemeIsLight(bool light) {
    lightInUse = light;
}

QColor mix(const QColor& from, const QColor& to, double part) {
    const auto channel = [&](int a, int b) { return qRound(a + (b - a) * part); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()), channel(from.blue(), to.blue())};
}

} // namespace sw::ui
