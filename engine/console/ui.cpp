#include "console/ui.h"

namespace sw::console {
namespace {

Ink labelInk(Ui::Style style) {
    return style == Ui::Style::Primary ? kBlack : style == Ui::Style::Disabled ? kPressed : kWhite;
}

} // namespace

void Ui::page(std::string_view title) const {
    canvas.fill(kScreen, kPaper);
    const int left = std::max((kScreenWidth - Canvas::widthOf(title)) / 2, kBackButton.right() + 4);
    canvas.scrolling({left, kHeaderHeight / 2}, kScreenWidth - 4 - left, title, kAccent, shownFor);
}

void Ui::line(int y, std::string_view letters, Ink ink) const {
    const int width = std::min(Canvas::widthOf(letters), kScreenWidth - 12);
    canvas.scrolling({(kScreenWidth - width) / 2, y}, width, letters, ink, shownFor);
}

bool Ui::back() {
    return arrow(kBackButton, {-1, 0});
}

bool Ui::tile(Rect area, Style style) {
    const Rect face = area.inset(3);
    if (style == Style::Disabled) {
        canvas.rounded(face, inkOf(Hue::Slate, 3));
        return false;
    }
    const bool focused = focus_ == controls_++;
    const bool pressed = gestures.finger && area.contains(*gestures.finger) && area.contains(gestures.start);
    if (focused)
        canvas.rounded(area.inset(1), kWhite);
    canvas.rounded(face, style == Style::Primary ? inkOf(Hue::Yellow, pressed ? 12 : 15) : pressed ? kPressed : kPanel);
    return tapped(area) || (focused && gestures.hold);
}

bool Ui::button(Rect area, std::string_view label, Style style) {
    const bool chosen = tile(area, style);
    canvas.centred(area.middle(), label, labelInk(style));
    return chosen;
}

bool Ui::arrow(Rect area, Pixel way, Style style) {
    const bool chosen = tile(area, style);
    canvas.arrow(area.middle(), way, 9, labelInk(style));
    return chosen;
}

bool Ui::option(Rect area, std::string_view name, std::string_view value, Style style) {
    const bool chosen = tile(area, style);
    const int y = area.middle().y - Canvas::kLetterHeight;
    canvas.text({area.x + 14, y}, name, labelInk(style));
    canvas.text({area.right() - 12 - static_cast<int>(value.size()) * 2 * Canvas::kLetterWidth, y}, value,
                style == Style::Disabled ? kDim : kAccent);
    return chosen;
}

} // namespace sw::console
