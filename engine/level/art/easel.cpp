#include "level/art/easel.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace sw::art {
namespace {

void limitColours(Picture& picture) {
    std::map<std::uint8_t, int> uses;
    for (std::size_t at = 0; at < picture.texels.size(); ++at)
        if (picture.opaque[at])
            ++uses[picture.texels[at]];
    while (uses.size() > kMostColours) {
        const auto [rarest, count] = *std::ranges::min_element(uses, {}, [](const auto& use) { return use.second; });
        uses.erase(rarest);
        const Rgb lost = palette()[rarest];
        const auto nearest = std::ranges::min_element(
            uses, {}, [&](const auto& use) { return distanceBetween(palette()[use.first], lost); });
        nearest->second += count;
        std::ranges::replace(picture.texels, rarest, nearest->first);
    }
}

/// In tones, across a cylinder from -1 on its lit side to 1.
float roundness(float across) {
    constexpr float kShine = -0.4F;
    return 1.8F - 3.2F * std::abs(across - kShine);
}

} // namespace

Easel::Easel(int width, int height, FunctionRef<Ink(int, int)> inkAt) : Easel(width, height) {
    for (int x = 0; x < width; ++x)
        for (int y = 0; y < height; ++y)
            at(x, y) = inkAt(x, y);
}

void Easel::forEachIn(Rect rect, FunctionRef<void(Ink&, Vec2)> visit) {
    const auto across = [](int place, int size) {
        return static_cast<float>(2 * place + 1) / static_cast<float>(size) - 1;
    };
    for (int x = 0; x < rect.width; ++x)
        for (int y = 0; y < rect.height; ++y)
            visit(at(rect.x + x, rect.y + y), {across(x, rect.width), across(y, rect.height)});
}

void Easel::fill(Rect rect, Ink ink) {
    forEachIn(rect, [&](Ink& texel, Vec2) { texel = ink; });
}

void Easel::shade(Rect rect, float tones) {
    forEachIn(rect, [&](Ink& texel, Vec2) { texel.tone += tones; });
}

void Easel::bevel(Rect rect, float tones) {
    shade({rect.x, rect.y, rect.width - 1, 1}, tones);
    shade({rect.x, rect.y + 1, 1, rect.height - 2}, tones * 0.7F);
    shade({rect.x + 1, rect.y + rect.height - 1, rect.width - 1, 1}, -tones);
    shade({rect.x + rect.width - 1, rect.y + 1, 1, rect.height - 2}, -tones * 0.7F);
}

void Easel::block(Rect rect, Ink ink) {
    fill(rect, ink);
    bevel(rect, 2);
}

void Easel::post(Rect rect, Ink ink) {
    forEachIn(rect, [&](Ink& texel, Vec2 place) { texel = {ink.hue, ink.tone + roundness(place.x)}; });
}

void Easel::pipe(Rect rect, Ink ink) {
    forEachIn(rect, [&](Ink& texel, Vec2 place) { texel = {ink.hue, ink.tone + roundness(place.y)}; });
}

void Easel::ball(Rect rect, Ink ink) {
    constexpr Vec2 kShine{-0.35F, -0.4F};
    forEachIn(rect, [&](Ink& texel, Vec2 place) {
        if (length(place) <= 1)
            texel = {ink.hue, ink.tone + 3.2F - 4 * length(place - kShine)};
    });
}

void Easel::disc(Rect rect, Ink ink) {
    forEachIn(rect, [&](Ink& texel, Vec2 place) {
        if (length(place) <= 1)
            texel = ink;
    });
}

void Easel::polygon(std::initializer_list<Vec2> corners, Ink ink) {
    const auto holds = [&](Vec2 place) {
        bool inside = false;
        Vec2 from = *std::prev(corners.end());
        for (const Vec2 to : corners) {
            const bool spans = (from.y > place.y) != (to.y > place.y);
            if (spans && place.x < std::lerp(from.x, to.x, (place.y - from.y) / (to.y - from.y)))
                inside = !inside;
            from = to;
        }
        return inside;
    };
    for (int x = 0; x < width_; ++x)
        for (int y = 0; y < height_; ++y)
            if (holds({static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F}))
                at(x, y) = ink;
}

void Easel::rivet(int x, int y) {
    shade({x + 1, y + 1, 2, 2}, -2);
    shade({x, y, 2, 2}, 2);
}

void Easel::mirror() {
    for (int x = 0; x < width_ / 2; ++x)
        for (int y = 0; y < height_; ++y)
            at(width_ - 1 - x, y) = {at(x, y).hue, at(x, y).tone - 1};
}

Picture Easel::finished() const {
    Picture picture;
    picture.width = width_;
    picture.height = height_;
    for (const Ink ink : inks_) {
        const int tone = std::clamp(static_cast<int>(std::lround(ink.tone)), 0, kTones - 1);
        picture.texels.push_back(static_cast<std::uint8_t>(static_cast<int>(ink.hue) * kTones + tone));
        picture.opaque.push_back(ink.hue != Hue::None);
    }
    limitColours(picture);
    if (std::ranges::count(picture.opaque, 0) == 0)
        picture.opaque.clear();
    return picture;
}

Picture Easel::asSprite(int hover) const {
    const auto isDrawn = [&](int x, int y) {
        return x >= 0 && x < width_ && y >= 0 && y < height_ && at(x, y).hue != Hue::None;
    };
    const Easel outlined(width_, height_, [&](int x, int y) {
        const bool touches = isDrawn(x - 1, y) || isDrawn(x + 1, y) || isDrawn(x, y - 1) || isDrawn(x, y + 1);
        return !isDrawn(x, y) && touches ? Ink{Hue::Coal, 2} : at(x, y);
    });
    Picture picture = outlined.finished();
    picture.left = width_ / 2;
    picture.top = height_ + hover;
    return picture;
}

} // namespace sw::art
