#include "level/art/easel.h"
#include "level/art/sprites.h"

namespace sw::art {
namespace {

constexpr Ink kSocket{Hue::Coal, 2};

/// The second frame is a little higher.
Picture hovering(const Easel& easel, int height, int frame) {
    return easel.asSprite(height + frame);
}

void drawCross(Easel& easel, Rect square, Ink ink) {
    const int arm = square.width / 3;
    easel.fill({square.x + arm, square.y, square.width - 2 * arm, square.height}, ink);
    easel.fill({square.x, square.y + arm, square.width, square.height - 2 * arm}, ink);
}

Picture kit(Hue hue, int width, int height) {
    Easel easel(width + 2, height + 5);
    easel.fill({width / 2 - 3, 1, 8, 3}, {Hue::Slate, 6});
    easel.fill({width / 2 - 1, 2, 4, 2}, {});
    easel.block({1, 4, width, height}, {Hue::White, 5});
    easel.shade({2, height + 1, width - 2, 2}, -1);
    const int size = height - 6;
    drawCross(easel, {1 + (width - size) / 2, 6, size, size}, {hue, 4});
    return easel.asSprite();
}

} // namespace

Picture keyCard(Hue hue, int frame) {
    Easel easel(16, 22);
    easel.block({1, 1, 14, 20}, {hue, kPlainTone + static_cast<float>(frame)});
    easel.fill({6, 3, 4, 2}, {});
    easel.disc({5, 7, 6, 6}, {Hue::White, 6});
    easel.fill({7, 9, 2, 2}, {hue, 2});
    easel.fill({7, 12, 2, 6}, {Hue::White, 6});
    easel.fill({9, 14, 2, 1}, {Hue::White, 6});
    easel.fill({9, 16, 2, 2}, {Hue::White, 6});
    return hovering(easel, 14, frame);
}

Picture skullKey(Hue hue, int frame) {
    Easel easel(18, 21);
    easel.post({5, 12, 8, 8}, {hue, 5});
    easel.ball({1, 1, 16, 15}, {hue, kPlainTone + static_cast<float>(frame)});
    for (const int x : {4, 10}) {
        easel.disc({x, 7, 4, 5}, kSocket);
        if (frame == 1)
            easel.fill({x + 1, 9, 2, 1}, {Hue::White, 7});
    }
    easel.fill({8, 12, 2, 2}, kSocket);
    for (const int x : {7, 10})
        easel.fill({x, 17, 1, 3}, kSocket);
    return hovering(easel, 14, frame);
}

Picture pellet(Hue hue, int frame) {
    Easel easel(11, 11);
    easel.ball({1, 1, 9, 9}, {hue, 5.6F});
    return hovering(easel, 12, frame);
}

Picture orb(Hue hue, int frame) {
    Easel easel(26, 26);
    easel.ball({1, 1, 24, 24}, {hue, 4.6F + static_cast<float>(frame)});
    const float reach = frame == 0 ? 7 : 9;
    easel.polygon({{13, 13 - reach},
                   {15, 11},
                   {13 + reach, 13},
                   {15, 15},
                   {13, 13 + reach},
                   {11, 15},
                   {13 - reach, 13},
                   {11, 11}},
                  {Hue::White, 7});
    return hovering(easel, 12, frame);
}

Picture smallKit(Hue hue, int /*frame*/) {
    return kit(hue, 14, 12);
}

Picture largeKit(Hue hue, int /*frame*/) {
    return kit(hue, 25, 17);
}

Picture shield(Hue hue, int frame) {
    Easel easel(14, 16);
    easel.polygon({{1, 2}, {7, 1}, {7, 15}, {3, 12}, {1, 8}}, {Hue::Steel, 7});
    easel.polygon({{3, 4}, {7, 3}, {7, 12.5F}, {3, 9}}, {hue, 5});
    easel.mirror();
    return hovering(easel, 6, frame);
}

Picture vest(Hue hue, int frame) {
    Easel easel(30, 25);
    easel.polygon({{5, 2}, {11, 1}, {13, 5}, {15, 6}, {15, 24}, {7, 23}, {8, 14}, {5, 10}}, {hue, 4});
    easel.block({8, 8, 7, 7}, {hue, 5});
    for (const int y : {16, 19})
        easel.block({9, y, 6, 3}, {hue, 4});
    easel.ball({1, 2, 8, 8}, {Hue::Steel, 4});
    easel.mirror();
    return hovering(easel, 4, frame);
}

Picture suit(Hue hue, int frame) {
    Easel easel(24, 42);
    for (const int x : {1, 18})
        easel.post({x, 13, 5, 14}, {hue, 4});
    for (const int x : {6, 13}) {
        easel.post({x, 26, 5, 12}, {hue, 4});
        easel.fill({x, 38, 5, 3}, {Hue::Slate, 4});
    }
    easel.post({6, 11, 12, 17}, {hue, 5});
    easel.fill({6, 24, 12, 2}, {Hue::Slate, 4});
    easel.ball({6, 1, 12, 12}, {hue, 5});
    easel.disc({8, 4, 8, 6}, {Hue::Slate, 2});
    easel.fill({10, 5, 2, 1}, {Hue::Cyan, 7});
    return hovering(easel, 4, frame);
}

Picture gem(Hue hue, int frame) {
    const auto glint = static_cast<float>(frame);
    Easel easel(20, 19);
    easel.polygon({{5, 1}, {15, 1}, {19, 7}, {1, 7}}, {hue, 6});
    easel.polygon({{1, 7}, {10, 7}, {10, 18}}, {hue, 4});
    easel.polygon({{10, 7}, {19, 7}, {10, 18}}, {hue, 2});
    easel.polygon({{6, 7}, {14, 7}, {10, 18}}, {hue, 5 + glint});
    easel.polygon({{8, 1}, {12, 1}, {14, 7}, {6, 7}}, {hue, 7 + glint});
    return hovering(easel, 12, frame);
}

} // namespace sw::art
