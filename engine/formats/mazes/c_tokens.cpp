#include "formats/mazes/c_tokens.h"

#include "formats/text/lines.h"
#include "level/letters.h"

#include <fmt/core.h>

#include <charconv>

namespace sw::formats {
namespace {

constexpr std::string_view kRawStart = "R\"";

bool continuesWord(char letter) {
    return isDigit(letter) || (toLowerChar(letter) >= 'a' && toLowerChar(letter) <= 'z') || letter == '_' ||
           letter == '.';
}

/// Just past the first `end` from `from` on, or else the whole length.
std::size_t lengthThrough(std::string_view rest, std::string_view end, std::size_t from) {
    const std::size_t found = rest.find(end, from);
    return found == std::string_view::npos ? rest.size() : found + end.size();
}

/// Up to `stop` or the line's end, passing over what follows a backslash.
std::size_t lengthUpTo(std::string_view rest, char stop) {
    std::size_t at = 1;
    while (at < rest.size() && rest[at] != stop && rest[at] != '\n' && rest[at] != '\r') {
        if (rest[at] == '\\')
            at += rest.substr(at + 1).starts_with("\r\n") ? 2 : 1;
        ++at;
    }
    return std::min(at, rest.size());
}

/// Of blanks, a comment or a line for the preprocessor. 0 at anything else.
std::size_t lengthSkipped(std::string_view rest) {
    if (rest.starts_with("/*"))
        return lengthThrough(rest, "*/", 2);
    if (rest.starts_with("//") || rest.front() == '#')
        return lengthUpTo(rest, '\n');
    return isBlank(rest.front()) ? 1 : 0;
}

std::size_t lengthOfWord(std::string_view rest) {
    std::size_t at = 1;
    while (at < rest.size() && (continuesWord(rest[at]) || rest.substr(at).starts_with("::")))
        at += rest[at] == ':' ? 2 : 1;
    return at;
}

CToken tokenAt(std::string_view rest) {
    using Kind = CToken::Kind;
    const auto token = [&](Kind kind, std::size_t length) { return CToken{kind, 0, rest.substr(0, length)}; };
    const char first = rest.front();
    if (const std::size_t bracket = rest.starts_with(kRawStart) ? rest.substr(0, 20).find('(') : std::string_view::npos;
        bracket != std::string_view::npos) {
        const std::string end = fmt::format("){}\"", rest.substr(kRawStart.size(), bracket - kRawStart.size()));
        return token(Kind::String, lengthThrough(rest, end, bracket));
    }
    if (first == '"' || first == '\'')
        return token(first == '"' ? Kind::String : Kind::Character, lengthUpTo(rest, first) + 1);
    if (continuesWord(first) || (first == '-' && rest.size() > 1 && isDigit(rest[1])))
        return token(Kind::Word, lengthOfWord(rest));
    if (first == '{' || first == '[')
        return token(Kind::Open, 1);
    if (first == '}' || first == ']')
        return token(Kind::Close, 1);
    return token(first == ',' ? Kind::Comma : Kind::Other, 1);
}

/// Takes what follows a backslash off `rest`, and gives what it stands for.
std::string takeEscape(std::string_view& rest) {
    const bool isHex = rest.front() == 'x';
    const std::string_view digits = isHex ? rest.substr(1, 2) : rest.substr(0, 3);
    unsigned code = 0;
    if (const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), code, isHex ? 16 : 8);
        error == std::errc()) {
        rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
        // As the character of that number, in UTF-8: two bytes past ASCII.
        if (code < 0x80)
            return {static_cast<char>(code)};
        return {static_cast<char>(0xC0 | code >> 6), static_cast<char>(0x80 | (code & 0x3F))};
    }
    if (rest.front() == '\n' || rest.front() == '\r') {
        takeLine(rest);
        return {};
    }
    const char letter = rest.front();
    rest.remove_prefix(1);
    switch (letter) {
    case 'n': return "\n";
    case 'r': return "\r";
    case 't': return "\t";
    default: return {letter};
    }
}

} // namespace

std::vector<CToken> cTokens(std::string_view source) {
    std::vector<CToken> tokens;
    TextPlace place;
    while (place.offset < source.size()) {
        const std::string_view rest = source.substr(place.offset);
        std::size_t length = lengthSkipped(rest);
        if (length == 0) {
            CToken& token = tokens.emplace_back(tokenAt(rest));
            token.line = static_cast<std::uint32_t>(place.line);
            length = token.text.size();
        }
        place.advance(source, place.offset + length);
    }
    return tokens;
}

std::string literalText(const CToken& token) {
    std::string_view rest = token.text;
    if (rest.starts_with(kRawStart)) {
        rest.remove_prefix(rest.find('(') + 1);
        return std::string(rest.substr(0, rest.rfind(')')));
    }
    rest = rest.substr(1, rest.size() - 2);
    std::string text;
    while (!rest.empty()) {
        const char letter = rest.front();
        rest.remove_prefix(1);
        text += letter == '\\' && !rest.empty() ? takeEscape(rest) : std::string{letter};
    }
    return text;
}

} // namespace sw::formats
