#include "level/art/liquids.h"
#include "level/art/patterns.h"
#include "level/art/surfaces.h"

#include <utility>

namespace sw::art {
namespace {

Easel concretePanels() {
    Easel easel = laid(mottled({Hue::Concrete, 4.9F}, 0.6F), {.width = 64, .height = 32, .variety = 0.4F});
    for (const int x : {7, 30, 53})
        for (const int y : {6, 22, 38, 54})
            easel.bevel({x, y, 3, 3}, -2);
    return easel;
}

/// The fluted strip comes first, since that is all that the narrow sides of a pillar show.
Easel stucco() {
    Easel easel = mottled({Hue::Plaster, 4}, 0.55F);
    easel.fill({0, 0, 12, kTile}, {Hue::Plaster, 5});
    for (const int flute : {2, 7}) {
        easel.shade({flute, 0, 3, kTile}, -1);
        easel.shade({flute, 0, 1, kTile}, -1);
    }
    easel.shade({12, 0, 2, kTile}, -1.3F);
    easel.shade({63, 0, 1, kTile}, -1);
    easel.block({14, 0, 49, 8}, {Hue::Plaster, 4});
    for (int x = 17; x < 60; x += 8)
        easel.fill({x, 3, 4, 2}, {Hue::Sand, 2});
    return easel;
}

Easel sandstone() {
    const Easel strata(kTile, kTile, [](int x, int y) {
        return Ink{Hue::Sand, 4.4F + 0.9F * Noise{32, 4, 1}.rough(x, y) + 0.25F * grain(x, y, 1)};
    });
    return laid(strata, {.width = 64, .height = 32, .shift = 32, .variety = 0.4F, .joint = {Hue::Sand, 2}});
}

Easel boards() {
    Easel easel = transposed(laid(timber(), {.width = 64, .height = 16, .shift = 32}));
    for (int plank = 0; plank < 4; ++plank)
        for (const int y : {3, -7})
            easel.rivet(16 * plank + 6, 32 * plank + y);
    return easel;
}

Easel overgrown() {
    Easel easel = laid(mottled({Hue::Stone, 2.9F}, 0.7F), {.shift = 16});
    for (int x = 0; x < kTile; ++x) {
        for (int y = 0; y < kTile; ++y) {
            const float growth = Noise{16, 32, 8}.rough(x, y) + 0.15F * grain(x, y, 8);
            Ink& ink = easel.at(x, y);
            if (growth > -0.2F)
                ink = {Hue::Moss, 2.2F + 0.55F * ink.tone + 1.5F * growth + 0.7F * grain(x, y, 2)};
        }
    }
    return easel;
}

Easel gilded() {
    Easel easel = laid(mottled({Hue::Gold, 4.3F}, 0.3F), {.width = 32, .height = 32, .variety = 0});
    for (const int corner : {0, 32}) {
        emboss(easel, {corner + 4, corner + 4, 23, 23});
        const Rect plate{corner + 4, 36 - corner, 23, 23};
        easel.bevel(plate, 1.6F);
        easel.ball(plate.inset(7), {Hue::Gold, 4});
    }
    return easel;
}

Easel plating() {
    const Easel brushed(kTile, kTile, [](int x, int y) {
        return Ink{Hue::Steel, 4.2F + 0.5F * Noise{1, 32, 2}.at(x, y) + 0.6F * wave(static_cast<float>(x) / 32)};
    });
    Easel easel = laid(brushed, {.width = 32, .height = 64, .variety = 0.3F});
    for (const int x : {3, 25, 35, 57})
        for (const int y : {4, 22, 39, 57})
            easel.rivet(x, y);
    for (int y = 42; y < 54; y += 3)
        easel.bevel({41, y, 13, 2}, -2.4F);
    return easel;
}

/// A door rises, so its picture stands on the floor, and all that matters is in the lower part.
Easel doorLeaf() {
    constexpr int kHeight = 2 * kTile;
    const Easel paint = mottled({Hue::Door, 4.7F}, 0.45F);
    Easel easel(kTile, kHeight, [&](int x, int y) { return paint.at(x, y); });
    for (const Rect panel : {Rect{11, 8, 42, 38}, Rect{11, 96, 42, 16}, Rect{11, 58, 42, 20}}) {
        easel.shade(panel, -1);
        easel.bevel(panel, -2);
        easel.bevel(panel.inset(3), 1.5F);
    }
    for (const int chevron : {61, 67}) {
        const auto top = static_cast<float>(chevron);
        easel.polygon({{32, top}, {41, top + 6}, {41, top + 9}, {32, top + 3}, {23, top + 9}, {23, top + 6}},
                      {Hue::Yellow, 5});
    }
    for (const Rect strap :
         {Rect{0, 49, kTile, 6}, Rect{0, 82, kTile, 10}, Rect{0, 0, 6, kHeight}, Rect{58, 0, 6, kHeight}})
        easel.block(strap, {Hue::Slate, 5});
    easel.fill({22, 85, 20, 5}, {Hue::Slate, 1});
    easel.fill({23, 85, 18, 2}, {Hue::Steel, 7});
    for (int y = 6; y < 116; y += 15)
        for (const int x : {2, 60})
            easel.rivet(x, y);
    for (int x = 0; x < kTile; ++x)
        for (int y = 118; y < 126; ++y)
            easel.at(x, y) = (x + y) % 16 < 8 ? Ink{Hue::Yellow, 5} : Ink{Hue::Slate, 1};
    easel.fill({0, 117, kTile, 1}, {Hue::Slate, 7});
    easel.fill({0, 126, kTile, 2}, {Hue::Slate, 3});
    return easel;
}

Easel wallOf(Hue material, int frame) {
    switch (material) {
    case Hue::Concrete: return concretePanels();
    case Hue::Plaster: return stucco();
    case Hue::Slate: return laid(mottled({Hue::Slate, 5.2F}, 0.7F), {.height = 8, .shift = 12, .variety = 1.1F});
    case Hue::Coal: return cobbled({Hue::Coal, 4.9F}, 4);
    case Hue::Sand: return sandstone();
    case Hue::Wood: return boards();
    case Hue::Earth: return soil();
    case Hue::Brick: return laid(mottled({Hue::Brick, 4.4F}, 0.6F), {16, 8, 8, 1.1F, {Hue::Stone, 2}});
    case Hue::Lava: return lavaFall(frame);
    case Hue::Gold: return gilded();
    case Hue::Moss: return overgrown();
    case Hue::Marble: return laid(veined({Hue::Marble, 4.2F}), {.width = 32, .height = 64});
    case Hue::Water: return waterfall(frame);
    case Hue::Steel: return plating();
    case Hue::Door: return doorLeaf();
    default: return laid(mottled({Hue::Stone, 4.4F}, 0.8F), {.shift = 16, .variety = 0.9F});
    }
}

} // namespace

Picture wallPicture(Hue material, int frame) {
    return wallOf(material, frame).finished();
}

/// Its lever is at the height of Doom's switches. A lower wall, which shows only the top, still has a lamp.
Picture switchPicture(bool pressed) {
    const Easel plate = mottled({Hue::Slate, 5}, 0.4F);
    Easel easel(kTile, 2 * kTile, [&](int x, int y) { return plate.at(x, y); });
    easel.bevel({0, 0, kTile, 2 * kTile}, 2);
    for (const int x : {4, 57})
        for (const int y : {4, 42, 82, 121})
            easel.rivet(x, y);
    const auto lamp = [&, hue = pressed ? Hue::Green : Hue::Red](Rect rect) {
        easel.fill(rect, {Hue::Slate, 0});
        easel.fill(rect.inset(1), {hue, 5});
        easel.fill({rect.x + 3, rect.y + 2, rect.width - 6, 2}, {hue, 8});
    };
    lamp({12, 8, 40, 12});
    easel.block({29, 20, 6, 32}, {Hue::Slate, 5});
    easel.shade({18, 54, 32, 46}, -2);
    easel.block({16, 52, 32, 46}, {Hue::Steel, 5});
    lamp({20, 56, 24, 9});
    easel.fill({28, 68, 8, 26}, {Hue::Slate, 0});
    easel.fill({30, pressed ? 81 : 73, 4, 8}, {Hue::Steel, 7});
    const Rect grip{22, pressed ? 87 : 69, 20, 6};
    easel.fill(grip, {Hue::Green, 3});
    easel.fill({grip.x, grip.y, grip.width, 4}, {Hue::Green, 5});
    easel.fill({grip.x + 1, grip.y + 1, grip.width - 2, 1}, {Hue::Green, 8});
    for (int y = 107; y < 120; y += 4)
        easel.bevel({16, y, 32, 2}, -2);
    return easel.finished();
}

Picture exitSignPicture() {
    constexpr std::array<std::string_view, 8> kWord{
        "#####.##..##.####.######", //
        "##....##..##..##....##..", //
        "##.....####...##....##..", //
        "####....##....##....##..", //
        "####....##....##....##..", //
        "##.....####...##....##..", //
        "##....##..##..##....##..", //
        "#####.##..##.####...##..",
    };
    Easel easel(kTile, 16);
    easel.block({0, 0, 32, 16}, {Hue::Steel, 4});
    easel.fill({2, 2, 28, 12}, {Hue::Green, 2});
    for (int y = 0; std::cmp_less(y, kWord.size()); ++y)
        for (int x = 0; std::cmp_less(x, kWord[y].size()); ++x)
            if (kWord[y][x] == '#')
                easel.at(4 + x, 4 + y) = {Hue::White, 7};
    for (int x = 32; x < kTile; x += 8)
        easel.block({x, 0, 8, 16}, {Hue::Steel, 4});
    return easel.finished();
}

Picture gratePicture() {
    Easel easel(kTile, 2 * kTile);
    for (int x = 6; x < kTile; x += 16)
        easel.post({x, 0, 4, 2 * kTile}, {Hue::Steel, 3});
    for (const int y : {0, 62, 124})
        easel.pipe({0, y, kTile, 4}, {Hue::Steel, 3});
    return easel.finished();
}

Picture tintedPicture(Rgb colour, Surface surface) {
    const bool isWall = surface == Surface::Wall;
    const int width = isWall ? 64 : 32;
    Easel easel = laid(mottled({Hue::Stone, kPlainTone}, 0.55F), {width, 32, 0, 0, {Hue::Stone, 1}});
    for (const int y : {0, 32}) {
        if (isWall) {
            easel.bevel({0, y, 63, 31}, 1.6F);
            easel.shade({6, y + 6, 51, 19}, -1);
            easel.bevel({6, y + 6, 51, 19}, -2);
        } else {
            easel.shade({y, y, 31, 31}, -1);
        }
    }
    Picture picture = easel.finished();
    for (const std::uint8_t texel : picture.texels)
        picture.colours.push_back(0xFF00'0000 | toneOf(colour, texel % kTones).packed());
    picture.texels.clear();
    return picture;
}

} // namespace sw::art
