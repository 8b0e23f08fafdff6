#include "render/maze_art.h"

#include "render/look.h"

#include <algorithm>

namespace sw::render {
namespace {

constexpr Rgb kWhite = Rgb::of(0xFFFFFF);
constexpr Rgb kPellet = Rgb::of(0xFFD9B0);
constexpr Rgb kPelletShadow = Rgb::of(0xD9A273);
constexpr Rgb kDoor = Rgb::of(0xFFB3DE);
constexpr Rgb kPupil = Rgb::of(0x1A2399);
constexpr Rgb kFrightened = Rgb::of(0x2A2AE0);
constexpr Rgb kPale = Rgb::of(0xE8ECFF);
constexpr Rgb kAlarm = Rgb::of(0xE5383B);

constexpr float kShoulder = kGhostHeight - kGhostRadius;
constexpr float kHem = 3;
constexpr float kPelletHeight = 14; ///< Of its middle.

/// Half the height of a circle, at `offset` from its middle.
float halfChord(float radius, float offset) {
    return __builtin_sqrtf(std::max(radius * radius - offset * offset, 0.0F));
}

/// `tall` stretches it upwards.
void addDisc(SpriteColumn& column, float offset, float height, float radius, Rgb colour, float tall = 1) {
    if (__builtin_fabsf(offset) >= radius)
        return;
    const float half = halfChord(radius, offset) * tall;
    column.add({height + half, height - half, colour});
}

/// From 0 at the sprite's middle to 1 and back in each period.
float zigzag(float across, float period) {
    const float turns = __builtin_fabsf(across) / period;
    return 1 - __builtin_fabsf(2 * (turns - static_cast<float>(static_cast<int>(turns))) - 1);
}

void addBody(SpriteColumn& column, float across, Rgb colour, Rgb rim) {
    constexpr float kRim = 1.5F;
    const float wave = zigzag(across, kGhostRadius / 2);
    const float hem = kHem + 6 * wave * wave;
    column.add({kShoulder + halfChord(kGhostRadius, across), hem, rim});
    if (__builtin_fabsf(across) < kGhostRadius - kRim)
        column.add({kShoulder + halfChord(kGhostRadius - kRim, across), hem + kRim, colour});
}

/// From the middle of the nearer eye.
float fromEye(float across) {
    return across < 0 ? across + 8 : across - 8;
}

/// The part of an upright line that a stroke covers. Its outline is two discs and the two lines that touch both.
Post chordOf(const FruitStroke& stroke, float x) {
    const auto raised = [](int across, int down) {
        return Vec2{static_cast<float>(across), static_cast<float>(kFruitSide - down)};
    };
    const Vec2 from = raised(stroke.fromX, stroke.fromY);
    const Vec2 to = raised(stroke.toX, stroke.toY);
    const auto radius = static_cast<float>(stroke.radius);
    Post chord{0, kFruitSide, stroke.colour};
    const auto reach = [&](float top, float bottom) {
        chord.top = std::max(chord.top, top);
        chord.bottom = std::min(chord.bottom, bottom);
    };
    for (const Vec2 end : {from, to})
        if (const float half = halfChord(radius, x - end.x); half > 0)
            reach(end.y + half, end.y - half);
    const Vec2 run = to - from;
    if (run.x == 0)
        return chord;
    const Vec2 aside = Vec2{-run.y, run.x} * (radius / length(run));
    for (const Vec2 start : {from + aside, from - aside})
        if (const float part = (x - start.x) / run.x; part >= 0 && part <= 1)
            reach(start.y + run.y * part, start.y + run.y * part);
    return chord;
}

} // namespace

SpriteColumn pelletColumn(float radius, float across) {
    SpriteColumn column;
    addDisc(column, across, kPelletHeight, radius, kPelletShadow);
    addDisc(column, across + radius * 0.1F, kPelletHeight + radius * 0.12F, radius * 0.82F, kPellet);
    addDisc(column, across + radius * 0.3F, kPelletHeight + radius * 0.4F, radius * 0.22F, kWhite);
    return column;
}

SpriteColumn doorColumn(float across) {
    SpriteColumn column;
    if (zigzag(across, 16) < 0.12F)
        column.add({20, 0, shaded(kDoor, 0.7F)});
    column.add({22, 19, kDoor});
    column.add({11, 9, kDoor});
    return column;
}

SpriteColumn ghostColumn(const GhostSprite& ghost, float glance, float across) {
    using Look = GhostSprite::Look;
    SpriteColumn column;
    if (ghost.look == Look::Frightened || ghost.look == Look::Flashing) {
        const bool pale = ghost.look == Look::Flashing;
        const Rgb face = pale ? kAlarm : kPale;
        addBody(column, across, pale ? kPale : kFrightened, face);
        addDisc(column, fromEye(across), kShoulder + 5, 3.2F, face);
        if (const float mouth = kShoulder - 12 + 4 * zigzag(across, 9); __builtin_fabsf(across) < 13.5F)
            column.add({mouth + 2.5F, mouth, face});
        return column;
    }
    if (ghost.look == Look::Plain)
        addBody(column, across, ghost.colour, shaded(ghost.colour, 0.7F));
    const float offset = fromEye(across - 4 * glance);
    addDisc(column, offset, kShoulder + 3, 5.5F, kWhite, 1.25F);
    addDisc(column, offset - 2.4F * glance, kShoulder + 2.5F, 2.8F, kPupil);
    return column;
}

SpriteColumn fruitColumn(Fruit fruit, float across) {
    SpriteColumn column;
    for (const FruitStroke& stroke : strokesOf(fruit))
        if (const Post chord = chordOf(stroke, across + kFruitRadius); chord.top > chord.bottom)
            column.add(chord);
    return column;
}

SpriteColumn playerColumn(float mouth, float across) {
    constexpr float kRim = 2;
    const Vec2 lip = heading(90 - 180 * std::clamp(mouth, 0.001F, 0.999F));
    const float lipHeight = __builtin_fabsf(across) * lip.y / lip.x;
    SpriteColumn column;
    const auto addLayer = [&](float radius, Rgb colour) {
        const float half = halfChord(radius, across);
        if (const float top = std::min(half, lipHeight); top > -half)
            column.add({kPlayerRadius + top, kPlayerRadius - half, colour});
    };
    addLayer(kPlayerRadius, shaded(kPlayerColour, 0.7F));
    addLayer(kPlayerRadius - kRim, kPlayerColour);
    return column;
}

} // namespace sw::render
