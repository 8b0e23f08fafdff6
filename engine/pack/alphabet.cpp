#include "pack/alphabet.h"

#include <array>
#include <bit>

namespace sw::pack {
namespace {

/// Each of `capitals` is drawn as the shape in the same place of `shapes`, with the accent.
struct Likenesses {
    Accent accent;
    std::u32string_view capitals;
    std::u32string_view shapes;
};

constexpr std::array kLikenesses = std::to_array<Likenesses>({
    {Accent::None, U"АВЕКМНОРСТХЅІЈĐıĸŉſẞ\u00A0‐–—‘’“”„", U"ABEKMHOPCTXSIJÐIKNSß ---''\"\"\""},
    {Accent::Grave, U"ÀÈÌÒÙЀЍ", U"AEIOUEИ"},
    {Accent::Acute, U"ÁÉÍÓÚÝĆĹŃŔŚŹЃЌ", U"AEIOUYCLNRSZГK"},
    {Accent::DoubleAcute, U"ŐŰ", U"OU"},
    {Accent::Circumflex, U"ÂÊÎÔÛĈĜĤĴŜŴŶ", U"AEIOUCGHJSWY"},
    {Accent::Caron, U"ČĎĚĽŇŘŠŤŽ", U"CDELNRSTZ"},
    {Accent::Breve, U"ĂĔĞĬŎŬЙЎ", U"AEGIOUИУ"},
    {Accent::Tilde, U"ÃÑÕĨŨ", U"ANOIU"},
    {Accent::Macron, U"ĀĒĪŌŪ", U"AEIOU"},
    {Accent::Diaeresis, U"ÄËÏÖÜŸЁЇ", U"AEIOUYEI"},
    {Accent::Dot, U"ĊĖĠİŻ", U"CEGIZ"},
    {Accent::Ring, U"ÅŮ", U"AU"},
    {Accent::Upturn, U"Ґ", U"Г"},
    {Accent::Cedilla, U"ÇĢĶĻŅŖŞŢȘȚ", U"CGKLNRSTST"},
    {Accent::Ogonek, U"ĄĘĮŲ", U"AEIU"},
});

/// Small letters, every `step` from `first` to `last`, whose capitals lie `distance` before them in Unicode.
struct SmallLetters {
    char32_t first, last, step, distance;
};

constexpr std::array kSmallLetters = std::to_array<SmallLetters>({{U'a', U'z', 1, 32},
                                                                  {U'à', U'ö', 1, 32},
                                                                  {U'ø', U'þ', 1, 32},
                                                                  {U'ā', U'į', 2, 1},
                                                                  {U'ĳ', U'ķ', 2, 1},
                                                                  {U'ĺ', U'ň', 2, 1},
                                                                  {U'ŋ', U'ŷ', 2, 1},
                                                                  {U'ź', U'ž', 2, 1},
                                                                  {U'ș', U'ț', 2, 1},
                                                                  {U'а', U'я', 1, 32},
                                                                  {U'ѐ', U'џ', 1, 80},
                                                                  {U'ґ', U'ґ', 1, 1}});

char32_t capitalOf(char32_t codePoint) {
    for (const SmallLetters& run : kSmallLetters)
        if (codePoint >= run.first && codePoint <= run.last && (codePoint - run.first) % run.step == 0)
            return codePoint - run.distance;
    return codePoint == U'ÿ' ? U'Ÿ' : codePoint;
}

std::optional<Letter> letterOfShape(char32_t shape, Accent accent) {
    const std::size_t place = kLetterShapes.find(shape);
    if (place == std::u32string_view::npos)
        return std::nullopt;
    return Letter{static_cast<std::uint8_t>(place), accent};
}

} // namespace

char32_t takeCodePoint(std::string_view& text) {
    const auto first = static_cast<std::uint8_t>(text.front());
    text.remove_prefix(1);
    const int length = std::countl_one(first);
    if (length == 0)
        return first;
    if (length == 1 || length > 4)
        return kNotACharacter;
    char32_t codePoint = first & 0x7FU >> length;
    for (int taken = 1; taken < length; ++taken) {
        if (text.empty() || std::countl_one(static_cast<std::uint8_t>(text.front())) != 1)
            return kNotACharacter;
        codePoint = codePoint << 6 | (static_cast<std::uint8_t>(text.front()) & 0x3FU);
        text.remove_prefix(1);
    }
    return codePoint;
}

std::optional<Letter> letterFor(char32_t codePoint) {
    const char32_t capital = codePoint > U'_' ? capitalOf(codePoint) : codePoint;
    if (capital >= U' ' && capital <= U'_')
        return Letter{static_cast<std::uint8_t>(capital - U' ')};
    for (const Likenesses& likenesses : kLikenesses)
        if (const std::size_t place = likenesses.capitals.find(capital); place != std::u32string_view::npos)
            return letterOfShape(likenesses.shapes[place], likenesses.accent);
    return letterOfShape(capital, Accent::None);
}

} // namespace sw::pack
