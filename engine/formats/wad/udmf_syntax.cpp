#include "formats/wad/udmf_syntax.h"
#include "formats/text/lines.h"
#include "level/letters.h"

#include <vector>

namespace sw::formats {
namespace {

bool startsComment(std::string_view text) {
    return text.size() > 1 && text[0] == '/' && (text[1] == '/' || text[1] == '*');
}

/// 0 where the text does not start with one.
std::size_t identifierLength(std::string_view text) {
    std::size_t length = 0;
    for (const char letter : text) {
        const char small = toLowerChar(letter);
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

/// Of what an engine takes for a name: text in quotes, or a run of anything but blanks and punctuation.
std::size_t looseNameLength(std::string_view text) {
    if (const std::size_t length = identifierLength(text);
        length > 0 && length < text.size() && (isBlank(text[length]) || text[length] == '='))
        return length;
    const std::string_view word = text.substr(0, valueLength(text));
    return word.starts_with('"') ? word.size() : std::min(word.find('='), word.size());
}

class UdmfParser {
public:
    explicit UdmfParser(UdmfText& text) : text_(text), rest_(text.folded()) { advance(0); }

    Result<void> run(const UdmfVisitor& visit) {
        while (!rest_.empty()) {
            pairs_.clear();
            const char* const start = rest_.data();
            const std::string_view name = readName();
            if (name.empty())
                return expected("a key or the name of a block");
            const bool block = accept('{');
            Result<void> read = block ? readBlock(name) : readPair(start, name);
            if (!read && rest_.empty() && !isRecordBlock(name) && name != "namespace") {
                passOver({start, rest_.data()}, "the text ends in the middle of this, so it is passed over");
                return {};
            }
            if (!read)
                return read;
            if (block && !isUdmfKey(name))
                passOver(since(start), kOddName);
            else if (block || !pairs_.empty())
                if (const Result<void> taken = visit({block ? name : "", pairs_, since(start)}); !taken)
                    return taken;
            if (text_.changeCount() > kMaxUdmfFlaws)
                return text_.fault(name, fmt::format("more malformed parts than the limit of {}", kMaxUdmfFlaws));
        }
        return {};
    }

private:
    static constexpr const char* kOddName = "this name has characters that UDMF forbids, so it is passed over";

    /// Up to the end of what was last taken.
    std::string_view since(const char* start) const { return {start, taken_}; }
    void passOver(std::string_view part, const std::string& flaw) { text_.mend(part, text_.asComment(part), flaw); }

    /// Also passes the blanks and the comments that follow.
    std::string_view advance(std::size_t length) {
        const std::string_view taken = rest_.substr(0, length);
        rest_.remove_prefix(length);
        taken_ = rest_.data();
        while (!rest_.empty()) {
            const std::size_t ignored = isBlank(rest_[0]) ? 1 : commentLength();
            if (ignored == 0)
                break;
            rest_.remove_prefix(ignored);
        }
        return taken;
    }

    /// 0 where none starts.
    std::size_t commentLength() {
        if (rest_[0] != '/' && rest_[0] != '#')
            return 0;
        if (rest_.starts_with("/*")) {
            const std::size_t end = rest_.find("*/", 2);
            if (end != std::string_view::npos)
                return end + 2;
            passOver(rest_, "this comment has no closing */, so all the rest is passed over");
            return rest_.size();
        }
        const bool region = rest_.starts_with("#region") || rest_.starts_with("#endregion");
        if (region)
            text_.mend(rest_.substr(0, 0), "// ", "only GZDoom takes this line for a comment");
        return region || rest_.starts_with("//") ? std::min(rest_.find_first_of("\r\n"), rest_.size()) : 0;
    }

    bool accept(char sign) { return rest_.starts_with(sign) && !advance(1).empty(); }

    std::string_view readName() {
        const std::string_view word = advance(looseNameLength(rest_));
        text_.fold(word);
        if (!word.starts_with('"'))
            return word;
        const std::string_view name = word.substr(1, word.size() - 2);
        if (!isUdmfKey(name))
            return word;
        text_.mend(word, std::string(name), "this name is in quotes");
        return name;
    }

    Result<void> expected(std::string_view what) const {
        return text_.fault(rest_, fmt::format("expected {}{}", what, rest_.empty() ? ", but the text ends" : ""));
    }

    /// A value, or failing that one character. The text has not ended.
    Result<void> skipWord() {
        const std::size_t length = valueLength(rest_);
        if (length == 0 && rest_[0] == '"')
            return text_.fault(rest_, "this text has no closing quote");
        advance(std::max<std::size_t>(length, 1));
        return {};
    }

    Result<void> readPair(const char* start, std::string_view key) {
        if (!accept('='))
            return expected("= after the key");
        const char* const first = rest_.data();
        const std::size_t length = valueLength(rest_);
        if (length > 0)
            advance(length);
        const char* const stray = length > 0 && rest_.starts_with(';') ? nullptr : rest_.data();
        while (!rest_.starts_with(';')) {
            if (rest_.empty() || rest_[0] == '{' || rest_[0] == '}')
                return text_.fault({stray, stray}, length > 0 ? "expected ; after the value" : "expected a value");
            if (const Result<void> skipped = skipWord(); !skipped)
                return skipped;
        }
        const std::string_view value(first, std::max(first, taken_));
        advance(1);
        if (identifierLength(key) == key.size())
            pairs_.push_back({key, value, since(start), stray});
        else
            passOver(since(start), kOddName);
        return {};
    }

    /// From after its opening brace.
    Result<void> skipInnerBlock(const char* start) {
        for (std::size_t depth = 1; depth > 0;) {
            if (rest_.empty())
                return expected("}");
            if (accept('{'))
                ++depth;
            else if (accept('}'))
                --depth;
            else if (const Result<void> skipped = skipWord(); !skipped)
                return skipped;
        }
        passOver(since(start), "UDMF has no blocks within blocks, so this one is passed over");
        return {};
    }

    Result<void> readBlock(std::string_view name) {
        while (!accept('}')) {
            const char* const start = rest_.data();
            const std::string_view key = readName();
            if (key.empty())
                return expected("a key or }");
            if (pairs_.size() == kMaxUdmfKeys)
                return text_.fault(name, fmt::format("more keys than the limit of {}", kMaxUdmfKeys));
            if (const Result<void> read = accept('{') ? skipInnerBlock(start) : readPair(start, key); !read)
                return read;
        }
        return {};
    }

    UdmfText& text_;
    std::string_view rest_;
    const char* taken_ = nullptr;
    std::vector<UdmfPair> pairs_;
};

} // namespace

Result<void> parseUdmf(UdmfText& text, const UdmfVisitor& visit) {
    return UdmfParser(text).run(visit);
}

bool isRecordBlock(std::string_view name) {
    return name == "vertex" || name == "linedef" || name == "sidedef" || name == "sector" || name == "thing";
}

bool isUdmfValue(std::string_view text) {
    return !text.empty() && valueLength(text) == text.size();
}

std::optional<std::string> tidiedUdmfNumber(std::string_view value) {
    std::string number;
    if (value.starts_with('-') || value.starts_with('+')) {
        number = value.substr(0, 1);
        value.remove_prefix(std::min(value.find_first_not_of(" \t\r\n", 1), value.size()));
    }
    number += value;
    constexpr int kLongestSuffix = 2;
    for (int dropped = 0; dropped < kLongestSuffix && !udmfNumber(number); ++dropped)
        if (!number.empty() && std::string_view("ful").find(toLowerChar(number.back())) != std::string_view::npos)
            number.pop_back();
    return udmfNumber(number) ? std::optional(number) : std::nullopt;
}

} // namespace sw::formats
