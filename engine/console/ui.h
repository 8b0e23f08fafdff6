// The controls of a screen. Each is drawn and asked in one call, and works by finger or by the board's button.
#pragma once

#include "console/canvas.h"
#include "console/touch.h"

namespace sw::console {

/// One frame's input, on the screen.
struct Gestures {
    /// Whether a finger that came down there is still down.
    bool holds(Rect area) const { return finger && area.contains(start); }

    std::optional<Pixel> finger;
    std::optional<Pixel> tap; ///< Where it has just lifted.
    Pixel start;              ///< Where either came down.
    bool click = false;       ///< A short press of the button, which moves the focus.
    bool hold = false;        ///< A long one, which chooses.
    std::optional<Drag> drag; ///< Of the finger, up to and with its tap.
};

inline constexpr int kHeaderHeight = 44;
/// A row is 7 mm high, so that a touch at its middle stays on it through 3 mm of scatter.
inline constexpr int kRowHeight = 46;

/// Rows count from 0 below the header, and 5 is the last. `part` counts from the left, of `parts` equal ones.
constexpr Rect rowAt(int row, int part = 0, int parts = 1) {
    return {part * kScreenWidth / parts, kHeaderHeight + row * kRowHeight, kScreenWidth / parts, kRowHeight};
}

inline constexpr Rect kBackButton{0, 0, 48, kHeaderHeight};

class Ui {
public:
    enum class Style : std::uint8_t { Plain, Primary, Disabled };
    static constexpr Style enabledIf(bool enabled) { return enabled ? Style::Plain : Style::Disabled; }

    /// `focus` counts the controls in the order of their calls.
    Ui(Frame& frame, const Gestures& input, std::optional<int> focus, int milliseconds)
        : canvas(frame), gestures(input), shownFor(milliseconds), focus_(focus) {}

    /// Clears the screen.
    void page(std::string_view title) const;
    /// Text in the middle of the screen's width, at that height. It scrolls if it is too long.
    void line(int y, std::string_view letters, Ink ink) const;
    /// Each of these tells whether it was chosen. A tap counts only if it began and ended on the control.
    bool back();
    bool tile(Rect area, Style style = Style::Plain);
    bool button(Rect area, std::string_view label, Style style = Style::Plain);
    bool arrow(Rect area, Pixel way, Style style = Style::Plain);
    /// A name on the left, and its value on the right.
    bool option(Rect area, std::string_view name, std::string_view value, Style style = Style::Plain);

    bool tapped(Rect area) const {
        return gestures.tap && area.contains(*gestures.tap) && area.contains(gestures.start);
    }
    int controls() const { return controls_; }

    const Canvas canvas;
    const Gestures gestures;
    const int shownFor; ///< Milliseconds since the screen came up.

private:
    std::optional<int> focus_;
    int controls_ = 0;
};

} // namespace sw::console
