#include "formats/plain/c_text.h"

#include "level/letters.h"

#include <fmt/core.h>

namespace sw::formats {

std::string identifierPart(std::string_view text) {
    std::string part;
    for (const char letter : text) {
        const char small = toLowerChar(letter);
        if (isDigit(small) || (small >= 'a' && small <= 'z'))
            part += small;
        else if (!part.empty() && part.back() != '_')
            part += '_';
    }
    if (part.ends_with('_'))
        part.pop_back();
    return part;
}

std::string stringLiteral(std::string_view text) {
    std::string literal = "\"";
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool startsTrigraph = letter == '?' && literal.back() == '?';
        if (letter == '"' || letter == '\\' || startsTrigraph)
            literal += {'\\', letter};
        else if (byte < ' ' || byte > '~')
            literal += fmt::format("\\{:03o}", byte); // A hexadecimal escape would run on into the next letter.
        else
            literal += letter;
    }
    return literal + '"';
}

} // namespace sw::formats
