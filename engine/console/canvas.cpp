#include "console/canvas.h"

#include "console/font.h"

namespace sw::console {
namespace {

constexpr int kGlyphWidth = 5;
/// In milliseconds: the wait at either end of text that scrolls, and the time that it takes to move by a pixel.
constexpr int kScrollWait = 1100;
constexpr int kScrollStep = 16;

} // namespace

void Text::add(std::string_view part) {
    for (const char letter : part)
        if (size_ < letters_.size())
            letters_[size_++] = letter;
}

void Text::add(int number) {
    int power = 1;
    while (number / power >= 10)
        power *= 10;
    for (; power > 0 && size_ < letters_.size(); power /= 10)
        letters_[size_++] = static_cast<char>('0' + number / power % 10);
}

int Canvas::widthOf(std::string_view letters, int scale) {
    int count = 0;
    for (; !letters.empty(); ++count)
        pack::takeCodePoint(letters);
    return (count * kLetterWidth - 1) * scale;
}

int Canvas::readingTime(std::string_view letters, int width) {
    return 2 * kScrollWait + std::max(widthOf(letters) - width, 0) * kScrollStep;
}

void Canvas::fill(Rect area, Ink ink) const {
    const Rect shown = clipped(area);
    if (shown.width <= 0 || shown.height <= 0)
        return;
    std::uint8_t* const pixels = frame_.pixels.data();
    const int end = shown.bottom() * kScreenWidth;
    const std::uint32_t four = ink * 0x0101'0101U;
    const auto stripe = [&](int x, int words) {
        for (int at = shown.y * kScreenWidth + x; at < end; at += kScreenWidth)
#pragma GCC unroll 4
            for (int word = 0; word < words; ++word)
                __builtin_memcpy(pixels + at + std::ptrdiff_t{4} * word, &four, 4);
    };
    // Down the screen in stripes, because most shapes are a few pixels wide.
    int x = shown.x;
    for (; x + 16 <= shown.right(); x += 16)
        stripe(x, 4);
    for (; x + 4 <= shown.right(); x += 4)
        stripe(x, 1);
    for (; x < shown.right(); ++x)
        for (int at = shown.y * kScreenWidth + x; at < end; at += kScreenWidth)
            pixels[at] = ink;
}

void Canvas::rounded(Rect area, Ink ink) const {
    fill({area.x, area.y + 3, area.width, area.height - 6}, ink);
    fill({area.x + 1, area.y + 1, area.width - 2, 2}, ink);
    fill({area.x + 1, area.bottom() - 3, area.width - 2, 2}, ink);
    fill({area.x + 3, area.y, area.width - 6, 1}, ink);
    fill({area.x + 3, area.bottom() - 1, area.width - 6, 1}, ink);
}

void Canvas::outline(Rect area, int thickness, Ink ink) const {
    fill({area.x, area.y, area.width, thickness}, ink);
    fill({area.x, area.bottom() - thickness, area.width, thickness}, ink);
    fill({area.x, area.y, thickness, area.height}, ink);
    fill({area.right() - thickness, area.y, thickness, area.height}, ink);
}

void Canvas::disc(Pixel middle, int diameter, Ink ink) const {
    shape({middle.x - diameter / 2, middle.y - diameter / 2, diameter, diameter}, ink, [&](int x, int y) {
        const int across = 2 * x + 1 - diameter;
        const int down = 2 * y + 1 - diameter;
        return across * across + down * down <= diameter * diameter;
    });
}

void Canvas::arrow(Pixel middle, Pixel way, int size, Ink ink) const {
    for (int half = 1; half <= size; ++half) {
        const int along = size / 2 - half;
        if (way.x != 0)
            fill({middle.x + way.x * along, middle.y - half, 1, 2 * half}, ink);
        else
            fill({middle.x - half, middle.y + way.y * along, 2 * half, 1}, ink);
    }
}

void Canvas::bitmap(Pixel corner, std::span<const std::uint8_t> rows, int width, Ink ink, int scale) const {
    for (const unsigned row : rows) {
        for (int column = 0, run = 0; row != 0 && column <= width; ++column) {
            if ((row << column >> (width - 1) & 1) != 0) {
                ++run;
            } else if (run > 0) {
                fill({corner.x + (column - run) * scale, corner.y, run * scale, scale}, ink);
                run = 0;
            }
        }
        corner.y += scale;
    }
}

void Canvas::text(Pixel corner, std::string_view letters, Ink ink, int scale) const {
    constexpr pack::Letter kQuestionMark{'?' - ' '};
    for (; !letters.empty() && corner.x < clip_.right(); corner.x += kLetterWidth * scale) {
        const char32_t codePoint = pack::takeCodePoint(letters);
        if (corner.x + kLetterWidth * scale <= clip_.x)
            continue;
        const pack::Letter letter = pack::letterFor(codePoint).value_or(kQuestionMark);
        bitmap(corner, kGlyphs[letter.shape], kGlyphWidth, ink, scale);
        if (letter.accent == pack::Accent::None)
            continue;
        const AccentGlyph& accent = kAccentGlyphs[static_cast<std::size_t>(letter.accent)];
        const int down = letter.accent >= pack::Accent::Cedilla ? kLetterHeight : -static_cast<int>(accent.size());
        bitmap({corner.x, corner.y + down * scale}, accent, kGlyphWidth, ink, scale);
    }
}

void Canvas::centred(Pixel middle, std::string_view letters, Ink ink, int scale) const {
    text({middle.x - widthOf(letters, scale) / 2, middle.y - kLetterHeight * scale / 2}, letters, ink, scale);
}

void Canvas::scrolling(Pixel left, int width, std::string_view letters, Ink ink, int milliseconds) const {
    const int moving = milliseconds % readingTime(letters, width) - kScrollWait;
    const int moved = std::clamp(moving / kScrollStep, 0, std::max(widthOf(letters) - width, 0));
    Canvas(frame_, clipped({left.x, 0, width, kScreenHeight}))
        .text({left.x - moved, left.y - kLetterHeight}, letters, ink);
}

void Canvas::paragraph(Rect area, std::string_view letters, Ink ink, int scale) const {
    const auto places = static_cast<std::size_t>(area.width / (kLetterWidth * scale));
    for (int y = area.y + 5 * scale; !letters.empty(); y += 10 * scale) {
        const std::size_t length =
            letters.size() <= places ? letters.size() : std::min(letters.rfind(' ', places), places);
        centred({area.middle().x, y}, {letters.data(), length}, ink, scale);
        letters.remove_prefix(length < letters.size() && letters[length] == ' ' ? length + 1 : length);
    }
}

} // namespace sw::console
