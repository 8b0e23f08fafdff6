// The characters that the board can show in a title, each as a capital with at most one accent.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace sw::pack {

/// The console's font draws these, in this order. The first are ASCII's, from the space to the underscore.
inline constexpr std::u32string_view kLetterShapes =
    U" !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_"
    U"`{|}~¡¿«»°×·…№ÆÐØÞßĦĲĿŁŊŒŦБГДЖЗИЛПУФЦЧШЩЪЫЬЭЮЯЂЄЉЊЋЏ";

enum class Accent : std::uint8_t {
    None,
    Grave,
    Acute,
    DoubleAcute,
    Circumflex,
    Caron,
    Breve,
    Tilde,
    Macron,
    Diaeresis,
    Dot,
    Ring,
    Upturn,
    // These hang below the letter.
    Cedilla,
    Ogonek
};

struct Letter {
    std::uint8_t shape = 0; ///< Its place in `kLetterShapes`.
    Accent accent = Accent::None;
};

/// What stands for bytes that are not UTF-8.
inline constexpr char32_t kNotACharacter = 0xFFFD;

/// Takes the first character off `text`, which is not empty and may hold any bytes.
char32_t takeCodePoint(std::string_view& text);

std::optional<Letter> letterFor(char32_t codePoint);

/// The board shows a question mark for any other.
inline bool canShow(char32_t codePoint) {
    return letterFor(codePoint).has_value();
}

} // namespace sw::pack
