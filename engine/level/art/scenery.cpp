#include "level/art/easel.h"
#include "level/art/sprites.h"

namespace sw::art {
namespace {

/// It stands in the lower part of `room`, and leans one way in each frame.
void drawFlame(Easel& easel, Rect room, Hue hue, int frame) {
    const auto tongue = [&](Rect rect, Ink ink) {
        const auto left = static_cast<float>(rect.x);
        const auto width = static_cast<float>(rect.width);
        const auto waist = static_cast<float>(rect.y + rect.height) - width / 2;
        const Vec2 tip{left + width * (frame == 0 ? 0.35F : 0.65F), static_cast<float>(rect.y)};
        easel.polygon({{left, waist}, tip, {left + width, waist}}, ink);
        easel.disc({rect.x, rect.y + rect.height - rect.width, rect.width, rect.width}, ink);
    };
    tongue(room, {hue, 5});
    const int margin = room.width / 4;
    tongue({room.x + margin, room.y + room.height / 3, room.width - 2 * margin, room.height * 2 / 3 - 1},
           {Hue::Yellow, 7});
}

} // namespace

Picture barrel(Hue hue, int /*frame*/) {
    Easel easel(24, 34);
    easel.post({2, 2, 20, 30}, {hue, 4});
    for (const int y : {1, 8, 25, 31})
        easel.post({1, y, 22, 2}, {Hue::Slate, 5});
    easel.polygon({{12, 11}, {19, 23}, {5, 23}}, {Hue::Yellow, 5});
    easel.fill({11, 15, 2, 4}, {Hue::Coal, 2});
    easel.fill({11, 20, 2, 2}, {Hue::Coal, 2});
    return easel.asSprite();
}

Picture lamp(Hue hue, int frame) {
    Easel easel(20, 58);
    drawFlame(easel, {4, 1, 12, 20}, hue, frame);
    easel.post({8, 22, 4, 31}, {Hue::Slate, 5});
    easel.polygon({{1, 19}, {19, 19}, {13, 25}, {7, 25}}, {Hue::Gold, 2});
    easel.post({1, 18, 18, 2}, {Hue::Gold, 4});
    easel.post({7, 36, 6, 3}, {Hue::Gold, 4});
    easel.post({6, 51, 8, 3}, {Hue::Slate, 5});
    easel.post({3, 54, 14, 3}, {Hue::Slate, 5});
    return easel.asSprite();
}

Picture candle(Hue hue, int frame) {
    Easel easel(12, 21);
    drawFlame(easel, {4, 1, 4, 8}, hue, frame);
    easel.post({4, 9, 4, 9}, {Hue::Plaster, 5});
    easel.post({1, 18, 10, 2}, {Hue::Gold, 4});
    return easel.asSprite();
}

Picture column(Hue hue, int /*frame*/) {
    Easel easel(30, 54);
    easel.post({6, 7, 18, 40}, {hue, 4.5F});
    for (int x = 8; x < 23; x += 4)
        easel.shade({x, 10, 1, 34}, -2);
    for (const int y : {6, 45})
        easel.post({4, y, 22, 3}, {hue, 5});
    for (const int y : {1, 48})
        easel.block({1, y, 28, 5}, {hue, 4});
    return easel.asSprite();
}

Picture boulder(Hue hue, int /*frame*/) {
    Easel easel(58, 46);
    easel.polygon({{1, 45}, {5, 22}, {18, 4}, {36, 1}, {51, 16}, {57, 45}}, {hue, 3});
    easel.polygon({{5, 22}, {18, 4}, {36, 1}, {33, 17}, {17, 26}}, {hue, 6});
    easel.polygon({{1, 45}, {5, 22}, {17, 26}, {20, 45}}, {hue, 4});
    easel.polygon({{33, 17}, {36, 1}, {51, 16}, {57, 45}, {42, 45}}, {hue, 2});
    easel.ball({10, 38, 16, 7}, {Hue::Moss, 4});
    return easel.asSprite();
}

Picture rubble(Hue hue, int /*frame*/) {
    Easel easel(30, 10);
    for (const Rect stone : {Rect{9, 1, 12, 8}, Rect{1, 4, 9, 5}, Rect{19, 4, 7, 5}, Rect{25, 6, 4, 3}})
        easel.ball(stone, {hue, 3});
    return easel.asSprite();
}

Picture chain(Hue hue, int /*frame*/) {
    Easel easel(20, 56);
    for (int y = 0; y < 30; y += 8) {
        easel.post({8, y, 5, 6}, {hue, 3});
        easel.fill({10, y + 5, 1, 4}, {hue, 6});
    }
    easel.ball({1, 31, 19, 8}, {hue, 2});
    for (int x = 2; x < 19; x += 4)
        easel.fill({x, 36, 1, 17}, {hue, 4});
    easel.post({1, 52, 18, 3}, {hue, 3});
    return easel.asSprite();
}

Picture sentry(Hue hue, int frame) {
    Easel easel(36, 56);
    easel.post({10, 37, 6, 14}, {Hue::Slate, 5});
    easel.block({8, 50, 9, 5}, {hue, 3});
    easel.post({2, 22 + frame, 5, 14}, {Hue::Slate, 5});
    easel.block({1, 34 + frame, 7, 6}, {hue, 3});
    easel.block({11, 32, 14, 7}, {Hue::Slate, 4});
    easel.block({8, 17, 20, 16}, {hue, 4});
    easel.ball({1, 15 + frame, 10, 10}, {hue, 4});
    easel.mirror();
    easel.ball({10, 1 + frame, 16, 17}, {Hue::Slate, 5});
    easel.fill({12, 8 + frame, 12, 4}, {Hue::Coal, 2});
    easel.fill({13 + 4 * frame, 9 + frame, 6, 2}, {Hue::Yellow, 6});
    easel.disc({15, 22, 6, 6}, {Hue::Yellow, 6});
    return easel.asSprite();
}

Picture prowler(Hue hue, int frame) {
    Easel easel(48, 54);
    easel.polygon({{4, 1}, {17, 11}, {9, 17}}, {Hue::Plaster, 5});
    easel.ball({9, 43, 12, 10}, {hue, 2});
    easel.ball({1, 26 - 2 * frame, 8, 14}, {hue, 3});
    easel.mirror();
    easel.ball({4, 7 + frame, 40, 41 - frame}, {hue, 4});
    easel.disc({15, 15 + frame, 18, 14}, {Hue::Plaster, 7});
    easel.disc({20, 18 + frame, 8, 9}, {Hue::Red, 4});
    easel.fill({23, 19 + frame, 2, 7}, {Hue::Coal, 2});
    easel.disc({12, 33, 24, 8 + 2 * frame}, {Hue::Coal, 2});
    for (const float x : {15.0F, 21.5F, 28.0F})
        easel.polygon({{x, 33}, {x + 5, 33}, {x + 2.5F, 39}}, {Hue::Plaster, 7});
    return easel.asSprite();
}

Picture wisp(Hue hue, int frame) {
    Easel easel(28, 40);
    drawFlame(easel, {1, 1, 26, 38}, hue, frame);
    for (const int x : {9, 16})
        easel.disc({x, 25, 3, 6}, {Hue::Coal, 2});
    return easel.asSprite(14);
}

} // namespace sw::art
