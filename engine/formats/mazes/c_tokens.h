// Splits C and C++ source into what its tables are made of.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace sw::formats {

struct CToken {
    enum class Kind : std::uint8_t {
        Open, ///< A brace, or a square bracket as other languages have.
        Close,
        Comma,
        Word,      ///< A number with its sign, or a name.
        Character, ///< 'x'
        String,
        Other
    };

    Kind kind = Kind::Other;
    std::uint32_t line = 0;
    std::string_view text; ///< As it is written, with any quotes.
};

/// Leaves out comments and the preprocessor's lines. The tokens point into `source`.
std::vector<CToken> cTokens(std::string_view source);

/// What a character or a string holds, without quotes and escapes.
std::string literalText(const CToken& token);

} // namespace sw::formats
