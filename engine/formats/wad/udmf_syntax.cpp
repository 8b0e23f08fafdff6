#include "formats/wad/udmf_syntax.h"
#include "level/letters.h"

#include <charconv>
#include <vector>

namespace sw::formats {
namespace {

constexpr bool isBlank(char letter) {
    return static_cast<unsigned char>(letter) <= ' ';
}

bool startsComment(std::string_view text) {
    return text.size() > 1 && text[0] == '/' && (text[1] == '/' || text[1] == '*');
}

/// 0 where the text does not start with one.
std::size_t identifierLength(std::string_view text) {
    std::size_t length = 0;
    for (const char letter : text) {
        const char small = smallLetter(letter);
        if ((small < 'a' || small > 'z') && letter != '_' && (length == 0 || !isDigit(letter)))
            break;
        ++length;
    }
    return length;
}

std::size_t valueLength(std::string_view text) {
    if (text.starts_with('"')) {
        for (std::size_t at = 1; at < text.size(); at += text[at] == '\\' ? 2 : 1)
            if (text[at] == '"')
                return at + 1;
        return 0;
    }
    const auto ends = [](char letter) {
        return isBlank(letter) || letter == ';' || letter == '{' || letter == '}' || letter == '(' || letter == ')' ||
               letter == '"' || letter == '\'';
    };
    std::size_t length = 0;
    while (length < text.size() && !ends(text[length]) && !startsComment(text.substr(length)))
        ++length;
    return length;
}

class UdmfParser {
public:
    explicit UdmfParser(std::string& text) : text_(text), rest_(text) { advance(0); }

    Result<void> run(const UdmfVisitor& visit) {
        while (!rest_.empty()) {
            pairs_.clear();
            const std::string_view name = identifier();
            if (name.empty())
                return expected("a key or the name of a block");
            const bool block = accept('{');
            if (const Result<void> read = block ? readBlock(name) : readValue(name); !read)
                return read;
            if (const Result<void> taken = visit(block ? name : std::string_view(), pairs_); !taken)
                return taken;
        }
        return {};
    }

private:
    /// Also passes the blanks and the comments that follow. It stops at a comment without an end.
    std::string_view advance(std::size_t length) {
        const std::string_view taken = rest_.substr(0, length);
        rest_.remove_prefix(length);
        while (!rest_.empty()) {
            if (isBlank(rest_[0]))
                rest_.remove_prefix(1);
            else if (rest_.starts_with("//"))
                rest_.remove_prefix(std::min(rest_.find_first_of("\r\n"), rest_.size()));
            else if (const std::size_t end = rest_.starts_with("/*") ? rest_.find("*/", 2) : 0;
                     end != 0 && end != std::string_view::npos)
                rest_.remove_prefix(end + 2);
            else
                break;
        }
        return taken;
    }

    bool accept(char sign) { return rest_.starts_with(sign) && !advance(1).empty(); }

    std::string_view identifier() {
        const std::size_t length = identifierLength(rest_);
        for (char& letter : std::span(text_).subspan(text_.size() - rest_.size(), length))
            letter = smallLetter(letter);
        return length == 0 ? std::string_view() : advance(length);
    }

    Result<void> expected(std::string_view what) const {
        if (startsComment(rest_))
            return udmfFault(text_, rest_, "this comment has no closing */");
        return udmfFault(text_, rest_, fmt::format("expected {}{}", what, rest_.empty() ? ", but the text ends" : ""));
    }

    Result<void> readValue(std::string_view key) {
        if (!accept('='))
            return expected("= after the key");
        const std::size_t length = valueLength(rest_);
        if (length == 0)
            return rest_.starts_with('"') ? udmfFault(text_, rest_, "this text has no closing quote")
                                          : expected("a value");
        pairs_.push_back({key, advance(length)});
        return accept(';') ? Result<void>() : expected("; after the value");
    }

    Result<void> readBlock(std::string_view name) {
        while (!accept('}')) {
            const std::string_view key = identifier();
            if (key.empty())
                return expected("a key or }");
            if (pairs_.size() == kMaxUdmfKeys)
                return udmfFault(text_, name, fmt::format("more keys than the limit of {}", kMaxUdmfKeys));
            if (const Result<void> read = readValue(key); !read)
                return read;
        }
        return {};
    }

    std::string& text_;
    std::string_view rest_;
    std::vector<UdmfPair> pairs_;
};

} // namespace

Result<void> parseUdmf(std::string& text, const UdmfVisitor& visit) {
    return UdmfParser(text).run(visit);
}

tl::unexpected<Error> udmfFault(std::string_view text, std::string_view part, std::string_view cause) {
    std::size_t line = 1;
    std::size_t column = 1;
    for (std::size_t at = 0; at < static_cast<std::size_t>(part.data() - text.data()); ++at) {
        if (text[at] == '\n' || (text[at] == '\r' && !text.substr(at).starts_with("\r\n"))) {
            ++line;
            column = 1;
        } else if ((text[at] & 0xC0) != 0x80) {
            ++column;
        }
    }
    return badInput("TEXTMAP line {}, column {}: {}", line, column, cause);
}

bool isUdmfKey(std::string_view text) {
    return !text.empty() && identifierLength(text) == text.size() && inSmallLetters(text) == text;
}

bool isUdmfValue(std::string_view text) {
    return !text.empty() && valueLength(text) == text.size();
}

std::optional<double> udmfNumber(std::string_view value) {
    const double sign = value.starts_with('-') ? -1 : 1;
    if (value.starts_with('-') || value.starts_with('+'))
        value.remove_prefix(1);
    if (value.empty() || (!isDigit(value[0]) && value[0] != '.'))
        return std::nullopt;
    const char* const end = value.data() + value.size();
    const auto whole = [&](std::from_chars_result read) { return read.ec == std::errc() && read.ptr == end; };
    if (value.size() > 1 && value[0] == '0') {
        const bool hex = smallLetter(value[1]) == 'x';
        if (std::uint32_t number = 0; whole(std::from_chars(value.data() + (hex ? 2 : 1), end, number, hex ? 16 : 8)))
            return sign * number;
    }
    double number = 0;
    return whole(std::from_chars(value.data(), end, number)) ? std::optional(sign * number) : std::nullopt;
}

std::optional<bool> udmfBoolean(std::string_view value) {
    for (const bool truth : {true, false})
        if (std::ranges::equal(value, std::string_view(truth ? "true" : "false"), {}, smallLetter))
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

} // namespace sw::formats
