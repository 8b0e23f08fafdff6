// Text a line at a time, with the line ends of any system.
#pragma once

#include <algorithm>
#include <string_view>

namespace sw::formats {

/// Takes the first line off `text`, and gives it without its line end.
inline std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

} // namespace sw::formats
