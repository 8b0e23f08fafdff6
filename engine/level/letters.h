// ASCII letters and digits, whatever the locale. Other bytes are left alone.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace sw {

constexpr bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

constexpr char toLowerChar(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

inline std::string toUpper(std::string_view text) {
    std::string large(text);
    for (char& letter : large)
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    return large;
}

inline std::string toLower(std::string_view text) {
    std::string small(text);
    std::ranges::transform(small, small.begin(), toLowerChar);
    return small;
}

} // namespace sw
