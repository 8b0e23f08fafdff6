#include "level/art/liquids.h"
#include "level/art/patterns.h"
#include "level/art/surfaces.h"

namespace sw::art {
namespace {

Easel inlaid() {
    Easel easel = laid(mottled({Hue::Plaster, 4}, 0.6F), {32, 32, 0, 0, {Hue::Plaster, 2}});
    for (const int x : {0, 32})
        for (const int y : {0, 32})
            easel.block({x - 4, y - 4, 7, 7}, {Hue::Sand, 3});
    return easel;
}

Easel dunes() {
    return {kTile, kTile, [](int x, int y) {
                const float ripple = wave(static_cast<float>(4 * y + x) / kTile + 0.45F * Noise{16, 32, 3}.at(x, y));
                return Ink{Hue::Sand, 4.5F + 0.7F * ripple + 0.45F * grain(x, y, 3)};
            }};
}

Easel basketWeave() {
    const Easel across = laid(mottled({Hue::Brick, 4.3F}, 0.6F), {16, 8, 0, 1, {Hue::Earth, 4}});
    return {kTile, kTile, [&](int x, int y) { return (x / 16 + y / 16) % 2 == 0 ? across.at(x, y) : across.at(y, x); }};
}

Easel goldTiles() {
    Easel easel = laid(mottled({Hue::Gold, 4.2F}, 0.4F), {.width = 32, .height = 32, .variety = 0.3F});
    for (const int corner : {0, 32})
        emboss(easel, {corner + 3, corner + 3, 25, 25});
    return easel;
}

Easel lawn() {
    Easel easel = mottled({Hue::Moss, 4.2F}, 1);
    for (int x = 0; x < kTile; ++x) {
        for (int y = 0; y < kTile; ++y) {
            if (grain(x, y, 12) < 0.86F)
                continue;
            easel.shade({x, y, 1, 2}, 1.6F);
            easel.shade({x, y + 2, 2, 1}, -1.2F);
        }
    }
    return easel;
}

Easel chequered() {
    Easel easel = veined({Hue::Marble, 4.9F});
    easel.shade({32, 0, 32, 32}, -2);
    easel.shade({0, 32, 32, 32}, -2);
    return laid(easel, {32, 32, 0, 0, {Hue::Marble, 1}});
}

Easel treadPlate(Hue hue) {
    Easel easel = mottled({hue, 3.8F}, 0.4F);
    for (int column = 0; column < 7; ++column) {
        for (int row = 0; row < 7; ++row) {
            const int x = 7 + 8 * column;
            const int y = 7 + 8 * row;
            const Rect tread = (column + row) % 2 == 0 ? Rect{x - 2, y, 5, 1} : Rect{x, y - 2, 1, 5};
            easel.shade({tread.x + 1, tread.y + 1, tread.width, tread.height}, -1.4F);
            easel.shade(tread, 1.8F);
        }
    }
    return laid(easel, {.width = 64, .height = 64, .variety = 0});
}

Easel floorOf(Hue material, int frame) {
    switch (material) {
    case Hue::Stone: return cobbled({Hue::Stone, 4.3F}, 3);
    case Hue::Concrete: return laid(mottled({Hue::Concrete, 4.7F}, 0.8F), {.width = 64, .height = 64, .variety = 0});
    case Hue::Plaster: return inlaid();
    case Hue::Slate: return laid(mottled({Hue::Slate, 5.2F}, 0.8F), {.height = 32, .shift = 16, .variety = 0.9F});
    case Hue::Coal: return cobbled({Hue::Coal, 4.9F}, 6);
    case Hue::Sand: return dunes();
    case Hue::Wood: return laid(timber(), {.width = 64, .height = 16, .shift = 16, .variety = 0.8F});
    case Hue::Earth: return soil();
    case Hue::Brick: return basketWeave();
    case Hue::Lava: return lavaCrust(frame);
    case Hue::Gold: return goldTiles();
    case Hue::Moss: return lawn();
    case Hue::Marble: return chequered();
    case Hue::Water: return pool(frame);
    default: return treadPlate(material);
    }
}

} // namespace

Picture floorPicture(Hue material, int frame) {
    return floorOf(material, frame).finished();
}

} // namespace sw::art
