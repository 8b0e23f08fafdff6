// Text a line at a time, with the line ends of any system.
#pragma once

#include <algorithm>
#include <string_view>

namespace sw::formats {

/// Engines take every control character for a space.
constexpr bool isBlank(char letter) {
    return static_cast<unsigned char>(letter) <= ' ';
}

/// Takes the first line off `text`, and gives it without its line end.
inline std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

/// How far a text has been read.
struct TextPlace {
    /// Moves on to `end`, counting the lines of `text` on the way.
    void advance(std::string_view text, std::size_t end) {
        for (std::size_t at = offset; at < end; ++at) {
            if (text[at] == '\n' || (text[at] == '\r' && !text.substr(at).starts_with("\r\n"))) {
                ++line;
                lineOffset = at + 1;
            }
        }
        offset = std::max(offset, end);
    }

    std::size_t offset = 0;
    std::size_t line = 1;
    std::size_t lineOffset = 0; ///< Where that line starts.
};

} // namespace sw::formats
