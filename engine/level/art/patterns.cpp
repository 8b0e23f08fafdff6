#include "level/art/patterns.h"

#include <algorithm>
#include <cmath>

namespace sw::art {

Easel mottled(Ink ink, float strength) {
    const int seed = static_cast<int>(ink.hue);
    return {kTile, kTile, [&](int x, int y) {
                return Ink{ink.hue, ink.tone + strength * (Noise{8, 8, seed}.rough(x, y) + 0.4F * grain(x, y, seed))};
            }};
}

Easel laid(Easel face, const Bond& bond) {
    for (int course = 0; course < kTile / bond.height; ++course) {
        for (int piece = 0; piece < kTile / bond.width; ++piece) {
            const Rect rect{piece * bond.width + course * bond.shift, course * bond.height, bond.width - 1,
                            bond.height - 1};
            face.shade(rect, bond.variety * grain(piece, course, bond.width));
            face.bevel(rect, 1.1F);
            for (const Rect joint : {Rect{rect.x, rect.y + rect.height, bond.width, 1},
                                     Rect{rect.x + rect.width, rect.y, 1, rect.height}}) {
                if (bond.joint.hue == Hue::None)
                    face.shade(joint, -2.8F);
                else
                    face.fill(joint, bond.joint);
            }
        }
    }
    return face;
}

Easel cobbled(Ink ink, int count) {
    const Easel face = mottled(ink, 0.6F);
    return {kTile, kTile, [&](int x, int y) {
                const Cobble cobble =
                    Cobble::at({static_cast<float>(x), static_cast<float>(y)}, count, static_cast<int>(ink.hue));
                if (cobble.inside < 0.6F)
                    return Ink{ink.hue, ink.tone - 2.8F};
                const float edge = cobble.inside < 1.9F ? 1.5F * cobble.lit : 0;
                return Ink{ink.hue, std::min(face.at(x, y).tone + 0.8F * cobble.chance + edge, ink.tone + 2)};
            }};
}

Easel timber() {
    constexpr int kPlank = 16;
    return {kTile, kTile, [](int x, int y) {
                const int plank = y / kPlank;
                const float rings = wave(static_cast<float>(y) / 5 + 0.9F * Noise{32, 8, plank}.at(x, y));
                return Ink{Hue::Wood, 4.6F + 0.5F * rings + 0.7F * Noise{16, 1, plank}.at(x, y)};
            }};
}

Easel veined(Ink ink) {
    return {kTile, kTile, [&](int x, int y) {
                const float drift = Noise{32, 32, 5}.rough(x, y);
                const float offVein = std::abs(wave(static_cast<float>(x + y) / kTile + 0.55F * drift));
                const float vein = std::max(0.0F, 1 - offVein * 4.5F);
                return Ink{ink.hue, ink.tone + 2.4F * vein + 1.1F * Noise{16, 16, 9}.rough(x, y)};
            }};
}

Easel soil() {
    constexpr int kSpacing = 16;
    Easel easel = mottled({Hue::Earth, 5}, 1.2F);
    for (int x = 0; x < kTile; x += kSpacing) {
        for (int y = 0; y < kTile; y += kSpacing) {
            const auto chance = [&](int kind, float most) { return static_cast<int>(most * grain(x, y, kind)); };
            const Rect pebble{x + chance(1, 7), y + chance(2, 7), 5 + chance(3, 3), 4 + chance(3, 2)};
            easel.disc({pebble.x + 1, pebble.y + 1, pebble.width, pebble.height}, {Hue::Earth, 2});
            easel.ball(pebble, chance(4, 3) > 0 ? Ink{Hue::Stone, 1.6F} : Ink{Hue::Earth, 5.6F});
        }
    }
    return easel;
}

void emboss(Easel& easel, Rect square) {
    easel.shade(square, -1.2F);
    easel.bevel(square, -1.5F);
    const int reach = square.width - 5;
    for (int x = 0; x < square.width; ++x) {
        for (int y = 0; y < square.height; ++y) {
            const int right = 2 * x + 1 - square.width;
            const int down = 2 * y + 1 - square.height;
            if (std::abs(right) + std::abs(down) < reach)
                easel.at(square.x + x, square.y + y).tone += 1 + (right < 0 ? 0.6F : -0.6F) + (down < 0 ? 1.2F : -1.2F);
        }
    }
}

Easel transposed(const Easel& tile) {
    return {kTile, kTile, [&](int x, int y) { return tile.at(y, x); }};
}

} // namespace sw::art
