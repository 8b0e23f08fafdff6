#include "level/udmf_values.h"

#include "level/letters.h"

#include <charconv>

namespace sw {

std::optional<double> udmfNumber(std::string_view value) {
    const double sign = value.starts_with('-') ? -1 : 1;
    if (value.starts_with('-') || value.starts_with('+'))
        value.remove_prefix(1);
    if (value.empty() || (!isDigit(value[0]) && value[0] != '.'))
        return std::nullopt;
    const char* const end = value.data() + value.size();
    const auto whole = [&](std::from_chars_result read) { return read.ec == std::errc() && read.ptr == end; };
    if (value.size() > 1 && value[0] == '0') {
        const bool hex = toLowerChar(value[1]) == 'x';
        if (std::uint32_t number = 0; whole(std::from_chars(value.data() + (hex ? 2 : 1), end, number, hex ? 16 : 8)))
            return sign * number;
    }
    double number = 0;
    return whole(std::from_chars(value.data(), end, number)) ? std::optional(sign * number) : std::nullopt;
}

std::optional<bool> udmfBoolean(std::string_view value) {
    for (const bool truth : {true, false})
        if (std::ranges::equal(value, std::string_view(truth ? "true" : "false"), {}, toLowerChar))
            return truth;
    return std::nullopt;
}

std::optional<std::string> udmfString(std::string_view value) {
    if (!value.starts_with('"'))
        return std::nullopt;
    std::string text;
    for (std::size_t at = 1; at + 1 < value.size(); ++at)
        text += value[value[at] == '\\' ? ++at : at];
    return text;
}

std::string udmfQuoted(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\')
            quoted += '\\';
        quoted += letter;
    }
    return quoted + '"';
}

bool isUdmfKey(std::string_view text) {
    const auto allowed = [](char letter) {
        return (letter >= 'a' && letter <= 'z') || isDigit(letter) || letter == '_';
    };
    return !text.empty() && !isDigit(text[0]) && std::ranges::all_of(text, allowed);
}

} // namespace sw
