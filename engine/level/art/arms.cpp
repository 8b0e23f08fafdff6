#include "level/art/easel.h"
#include "level/art/sprites.h"

namespace sw::art {
namespace {

constexpr Ink kGunMetal{Hue::Slate, 5};

void drawRound(Easel& easel, int x, int y, Hue hue) {
    easel.post({x, y + 1, 3, 6}, {hue, 5});
    easel.fill({x + 1, y, 1, 1}, {hue, 7});
    easel.post({x, y + 7, 3, 3}, {Hue::Gold, 3});
}

void drawGrip(Easel& easel, float x, float y) {
    easel.polygon({{x + 1, y}, {x + 6, y}, {x + 4, y + 7}, {x - 1, y + 7}}, {Hue::Slate, 3});
}

} // namespace

Picture rounds(Hue hue, int /*frame*/) {
    Easel easel(13, 12);
    for (const int x : {1, 5, 9})
        drawRound(easel, x, 1, hue);
    return easel.asSprite();
}

Picture ammunitionBox(Hue hue, int /*frame*/) {
    Easel easel(27, 20);
    for (int x = 4; x < 22; x += 4)
        drawRound(easel, x, 1, hue);
    easel.block({1, 7, 25, 12}, {Hue::Olive, 5});
    easel.bevel({4, 10, 19, 6}, -2);
    easel.fill({8, 12, 11, 2}, {hue, 5});
    return easel.asSprite();
}

Picture rocket(Hue hue, int /*frame*/) {
    Easel easel(14, 27);
    easel.polygon({{7, 14}, {13, 22}, {13, 26}, {7, 23}, {1, 26}, {1, 22}}, {hue, 3});
    easel.ball({4, 1, 6, 14}, {hue, 5});
    easel.post({4, 8, 6, 16}, {Hue::Steel, 5});
    return easel.asSprite();
}

Picture battery(Hue hue, int /*frame*/) {
    Easel easel(14, 19);
    easel.fill({5, 1, 4, 2}, {Hue::Steel, 7});
    easel.post({1, 3, 12, 15}, kGunMetal);
    for (const int y : {5, 9, 13})
        easel.post({3, y, 8, 3}, {hue, 6});
    return easel.asSprite();
}

Picture backpack(Hue hue, int /*frame*/) {
    Easel easel(24, 26);
    for (const int x : {1, 18})
        easel.block({x, 13, 5, 10}, {hue, 3});
    easel.post({4, 6, 16, 19}, {hue, 5});
    easel.block({4, 6, 16, 9}, {hue, 6});
    easel.pipe({2, 1, 20, 6}, {Hue::Olive, 5});
    for (const int x : {7, 15}) {
        easel.fill({x, 1, 2, 19}, {hue, 1});
        easel.fill({x, 14, 2, 2}, {Hue::Gold, 6});
    }
    return easel.asSprite();
}

Picture blade(Hue hue, int frame) {
    Easel easel(42, 13);
    easel.polygon({{12, 4}, {36, 4}, {41, 6.5F}, {12, 6.5F}}, {Hue::Steel, 8});
    easel.polygon({{12, 6.5F}, {41, 6.5F}, {36, 9}, {12, 9}}, {Hue::Steel, 4});
    easel.pipe({3, 5, 8, 3}, {hue, 5});
    easel.post({10, 1, 3, 11}, {Hue::Gold, 5});
    easel.ball({1, 4, 4, 5}, {Hue::Gold, 5});
    return easel.asSprite(8 + frame);
}

Picture rifle(Hue hue, int frame) {
    Easel easel(46, 16);
    easel.polygon({{1, 5}, {14, 3}, {14, 8}, {1, 12}}, {Hue::Wood, 5});
    drawGrip(easel, 13, 8);
    easel.pipe({26, 3, 19, 3}, {Hue::Steel, 5});
    easel.fill({42, 1, 1, 2}, kGunMetal);
    easel.pipe({27, 6, 11, 3}, {Hue::Wood, 5});
    easel.block({13, 2, 15, 7}, kGunMetal);
    easel.fill({16, 4, 9, 2}, {hue, 5});
    return easel.asSprite(8 + frame);
}

Picture cannon(Hue hue, int frame) {
    Easel easel(46, 21);
    drawGrip(easel, 10, 13);
    easel.fill({12, 1, 10, 3}, {Hue::Slate, 3});
    easel.pipe({22, 5, 20, 8}, {Hue::Steel, 4});
    easel.block({1, 3, 22, 11}, kGunMetal);
    easel.fill({5, 7, 14, 3}, {hue, 5});
    for (const int x : {26, 31, 36})
        easel.pipe({x, 4, 2, 10}, {hue, 5.5F});
    easel.block({41, 3, 4, 12}, kGunMetal);
    return easel.asSprite(6 + frame);
}

} // namespace sw::art
