// Shapes and text on a frame. Everything is clipped.
#pragma once

#include "console/hardware.h"
#include "console/inks.h"

#include <span>
#include <string_view>

namespace sw::console {

struct Pixel {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Pixel, Pixel) = default;
};

struct Rect {
    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr Pixel middle() const { return {x + width / 2, y + height / 2}; }
    constexpr bool contains(Pixel p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
    constexpr Rect inset(int by) const { return {x + by, y + by, width - 2 * by, height - 2 * by}; }

    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

inline constexpr Rect kScreen{0, 0, kScreenWidth, kScreenHeight};

/// Text put together without a heap. What does not fit is dropped. All text is UTF-8.
class Text {
public:
    Text() = default;
    template <class... Parts>
    explicit Text(const Parts&... parts) {
        (add(parts), ...);
    }

    std::string_view view() const { return {letters_.data(), size_}; }

private:
    void add(std::string_view part);
    void add(int number); ///< Never negative.

    std::array<char, 112> letters_{};
    std::size_t size_ = 0;
};

class Canvas {
public:
    static constexpr int kLetterWidth = 6; ///< With its gap, at a scale of 1.
    static constexpr int kLetterHeight = 7;

    /// `clip` is within the screen.
    explicit Canvas(Frame& frame, Rect clip = kScreen) : frame_(frame), clip_(clip) {}

    Frame& frame() const { return frame_; }

    static int widthOf(std::string_view letters, int scale = 2);
    /// The milliseconds that it takes to read text that is `scrolling` in that width.
    static int readingTime(std::string_view letters, int width);

    void fill(Rect area, Ink ink) const;
    void rounded(Rect area, Ink ink) const;
    void outline(Rect area, int thickness, Ink ink) const;
    void disc(Pixel middle, int diameter, Ink ink) const;
    /// A triangle that points along `way`, which is one pixel along an axis.
    void arrow(Pixel middle, Pixel way, int size, Ink ink) const;
    /// Inks the pixels of `area` for which `covers(x, y)` holds, measured from its corner.
    void shape(Rect area, Ink ink, auto covers) const {
        const Rect shown = clipped(area);
        for (int y = shown.y; y < shown.bottom(); ++y)
            for (int x = shown.x; x < shown.right(); ++x)
                if (covers(x - area.x, y - area.y))
                    frame_.pixels[y * kScreenWidth + x] = ink;
    }

    /// `rows` run from the top, and hold `width` bits each, of which the highest is on the left.
    void bitmap(Pixel corner, std::span<const std::uint8_t> rows, int width, Ink ink, int scale) const;

    /// Accents reach three of the font's pixels above `corner`, and two below the letters.
    void text(Pixel corner, std::string_view letters, Ink ink, int scale = 2) const;
    void centred(Pixel middle, std::string_view letters, Ink ink, int scale = 2) const;
    /// One line, from the middle of its left end. If it is too long for `width`, it waits, moves to its end, waits,
    /// and starts again.
    void scrolling(Pixel left, int width, std::string_view letters, Ink ink, int milliseconds) const;
    /// Centred lines of ASCII from the top of `area`, broken at spaces.
    void paragraph(Rect area, std::string_view letters, Ink ink, int scale = 2) const;

private:
    Rect clipped(Rect area) const {
        const int x = std::max(area.x, clip_.x);
        const int y = std::max(area.y, clip_.y);
        return {x, y, std::min(area.right(), clip_.right()) - x, std::min(area.bottom(), clip_.bottom()) - y};
    }

    Frame& frame_;
    Rect clip_;
};

} // namespace sw::console
