#include "formats/assets/composite.h"

#include <cmath>

namespace sw::formats {
namespace {

/// Where a part's texels are, by their columns and rows once it is flipped and turned.
struct TurnedView {
    int width = 0;
    int height = 0;
    std::ptrdiff_t corner = 0;
    std::ptrdiff_t across = 0;
    std::ptrdiff_t down = 1;

    TurnedView(const Picture& source, const CompositePart& part)
        : width(source.width), height(source.height), across(source.height) {
        if (part.flipX)
            mirror();
        if (part.flipY) {
            corner += down * (height - 1);
            down = -down;
        }
        for (int turn = 0; turn < part.quarterTurns; ++turn) {
            std::swap(width, height);
            std::swap(across, down);
            mirror();
        }
    }

    void mirror() {
        corner += across * (width - 1);
        across = -across;
    }
    std::size_t offset(int x, int y) const { return static_cast<std::size_t>(corner + x * across + y * down); }
};

/// From 0 to 1, like the others. `weight` is how much of `over` counts.
float blendChannel(CompositePart::Style style, float under, float over, float weight) {
    using enum CompositePart::Style;
    switch (style) {
    case Add: return under + over * weight;
    case Subtract: return under - over * weight;
    case ReverseSubtract: return over * weight - under;
    case Modulate: return under * over;
    default: return std::lerp(under, over, weight);
    }
}

std::uint32_t blendArgb(std::uint32_t under, std::uint32_t over, const CompositePart& part) {
    const auto channel = [](std::uint32_t colour, int shift) {
        return static_cast<float>(colour >> shift & 0xFF) / 255;
    };
    const auto packed = [](float value, int shift) {
        return static_cast<std::uint32_t>(std::lround(std::clamp(value, 0.F, 1.F) * 255)) << shift;
    };
    const float cover = channel(over, 24) * (part.style == CompositePart::Style::Copy ? 1 : part.alpha);
    const float alpha = std::lerp(channel(under, 24), 1.F, cover);
    std::uint32_t blended = packed(alpha, 24);
    for (const int shift : {0, 8, 16})
        blended |=
            packed(blendChannel(part.style, channel(under, shift), channel(over, shift), alpha > 0 ? cover / alpha : 0),
                   shift);
    return blended;
}

} // namespace

std::uint32_t Canvas::argbOf(const Picture& picture, std::size_t at) const {
    if (picture.isTrueColour())
        return picture.colours[at];
    return picture.opaque.empty() || picture.opaque[at] ? 0xFF00'0000 | palette_[picture.texels[at]].packed() : 0;
}

void Canvas::turnTrueColour() {
    std::vector<std::uint32_t> colours(picture_.texels.size());
    for (std::size_t at = 0; at < colours.size(); ++at)
        colours[at] = argbOf(picture_, at);
    picture_.colours = std::move(colours);
    picture_.texels = std::vector<std::uint8_t>();
}

Result<void> Canvas::paint(const Picture& source, const CompositePart& part, PaintBudget& budget) {
    const TurnedView view(source, part);
    const int left = part.x - (part.usesOffsets ? source.left : 0);
    const int top = part.y - (part.usesOffsets ? source.top : 0);
    const int right = std::min(left + view.width, picture_.width);
    const int bottom = std::min(top + view.height, picture_.height);
    if (right <= std::max(left, 0) || bottom <= std::max(top, 0))
        return {};

    const bool copies = part.style == CompositePart::Style::Copy && !source.translucent;
    if (!picture_.isTrueColour() && (source.isTrueColour() || !copies)) {
        if (Result<void> afforded = budget.spendOnArea(picture_.width, picture_.height, 4); !afforded)
            return afforded;
        turnTrueColour();
    }
    constexpr std::size_t kCostOfBlending = 16;
    if (Result<void> afforded =
            budget.spendOnArea(right - std::max(left, 0), bottom - std::max(top, 0), copies ? 1 : kCostOfBlending);
        !afforded)
        return afforded;

    const bool isPaletted = !picture_.isTrueColour();
    const bool isPlain = isPaletted && source.opaque.empty() && view.down == 1;
    for (int x = std::max(left, 0); x < right; ++x) {
        int y = std::max(top, 0);
        if (isPlain) {
            std::copy_n(&source.texels[view.offset(x - left, y - top)], bottom - y,
                        &picture_.texels[picture_.offset(x, y)]);
            std::fill_n(&picture_.opaque[picture_.offset(x, y)], bottom - y, 1);
            continue;
        }
        for (; y < bottom; ++y) {
            const std::size_t from = view.offset(x - left, y - top);
            const std::size_t to = picture_.offset(x, y);
            if (!source.opaque.empty() && !source.opaque[from])
                continue;
            picture_.opaque[to] = 1;
            if (isPaletted)
                picture_.texels[to] = source.texels[from];
            else if (copies)
                picture_.colours[to] = argbOf(source, from);
            else
                picture_.colours[to] = blendArgb(picture_.colours[to], argbOf(source, from), part);
        }
    }
    return {};
}

void Canvas::fillHoles(const Picture& pattern) {
    for (int x = 0; x < picture_.width; ++x) {
        for (int y = 0; y < picture_.height; ++y) {
            const std::size_t to = picture_.offset(x, y);
            const std::size_t from = pattern.offset(x % pattern.width, y % pattern.height);
            if (picture_.opaque[to])
                continue;
            picture_.opaque[to] = 1;
            if (picture_.isTrueColour())
                picture_.colours[to] = argbOf(pattern, from);
            else
                picture_.texels[to] = pattern.texels[from];
        }
    }
}

Picture Canvas::finish() && {
    if (picture_.isTrueColour())
        takeAlpha(picture_);
    dropIdleMask(picture_);
    return std::move(picture_);
}

} // namespace sw::formats
