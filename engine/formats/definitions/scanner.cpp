#include "formats/definitions/scanner.h"

#include "formats/text/lines.h"
#include "level/letters.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

namespace sw::formats {
namespace {

constexpr double kLargestScanned = 1e9;

/// Old editors end a file with a NUL or with Ctrl+Z.
bool isCodeLetter(char letter) {
    const char small = toLowerChar(letter);
    return (small >= 'a' && small <= 'z') || isDigit(letter) || letter == '_' || letter == '.' ||
           static_cast<unsigned char>(letter) > '~';
}

bool opensComment(std::string_view text) {
    return text.starts_with("//") || text.starts_with("/*");
}

std::pair<std::string, std::string> editorKeyIn(std::string_view comment) {
    const std::string_view key(comment.begin(), std::ranges::find_if(comment, isBlank));
    std::string_view value = withoutSpaces(comment.substr(key.size()));
    if (value.size() > 1 && value.starts_with('"') && value.ends_with('"'))
        value = value.substr(1, value.size() - 2);
    return {toLower(key), std::string(value)};
}

} // namespace

std::string_view withoutSpaces(std::string_view text) {
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

bool Token::is(std::string_view word) const {
    return kind != Kind::String && std::ranges::equal(text, word, {}, toLowerChar, toLowerChar);
}

std::optional<double> Token::number() const {
    std::string_view digits = text;
    const bool negative = digits.starts_with('-');
    if (negative || digits.starts_with('+'))
        digits.remove_prefix(1);
    const bool isHex = digits.starts_with("0x") || digits.starts_with("0X");
    digits.remove_prefix(isHex ? 2 : 0);
    double value = 0;
    const char* last = digits.data() + digits.size();
    const auto [end, error] =
        std::from_chars(digits.data(), last, value, isHex ? std::chars_format::hex : std::chars_format::general);
    if (kind != Kind::Word || error != std::errc() || end != last || !std::isfinite(value))
        return std::nullopt;
    return std::clamp(negative ? -value : value, -kLargestScanned, kLargestScanned);
}

Scanner::Scanner(std::string file, std::string_view text, Notes& notes, Syntax syntax)
    : file_(std::move(file)), rest_(text), notes_(notes), syntax_(syntax), ahead_(read()) {
    ahead_.startsLine = true;
}

void Scanner::advance(std::size_t count) {
    const std::string_view passed = rest_.substr(0, count);
    line_ += static_cast<int>(std::ranges::count(passed, '\n'));
    rest_.remove_prefix(passed.size());
}

void Scanner::skipSpace() {
    while (!rest_.empty()) {
        if (isBlank(rest_.front())) {
            advance(1);
        } else if (rest_.starts_with("/*")) {
            const std::size_t end = rest_.find("*/", 2);
            advance(end == std::string_view::npos ? end : end + 2);
        } else if (rest_.starts_with("//") || (syntax_ == Syntax::Data && rest_.front() == ';')) {
            const std::string_view comment = rest_.substr(0, rest_.find('\n'));
            if (syntax_ == Syntax::Code && comment.starts_with("//$"))
                editorKeys_.push_back(editorKeyIn(comment.substr(3)));
            advance(comment.size());
        } else {
            return;
        }
    }
}

std::string Scanner::readString() {
    const char quote = rest_.front();
    std::string text;
    std::size_t at = 1;
    for (; at < rest_.size() && rest_[at] != quote; ++at) {
        const std::string_view pair = rest_.substr(at, 2);
        if (pair == R"(\")" || pair == R"(\\)")
            ++at;
        text += rest_[at];
    }
    if (at == rest_.size())
        notes_.add(file_, line_, "a quotation mark is never closed, so the rest is skipped");
    advance(at + 1);
    return text;
}

std::size_t Scanner::wordLength() const {
    const auto isInWord = [&](std::string_view text) {
        if (syntax_ == Syntax::Code)
            return isCodeLetter(text.front());
        return !isBlank(text.front()) && std::string_view("{}=,;\"").find(text.front()) == std::string_view::npos &&
               !opensComment(text);
    };
    std::size_t length = 0;
    while (length < rest_.size() && isInWord(rest_.substr(length)))
        ++length;
    return length;
}

Token Scanner::read() {
    const int lastLine = line_;
    const std::size_t left = rest_.size();
    skipSpace();
    Token token{.line = line_, .startsLine = line_ != lastLine, .touchesLast = rest_.size() == left};
    if (rest_.empty())
        return token;
    const auto opensName = [&] {
        const std::size_t end = rest_.find_first_of("'\n", 1);
        return end != std::string_view::npos && rest_[end] == '\'';
    };
    if (rest_.front() == '"' || (syntax_ == Syntax::Code && rest_.front() == '\'' && opensName())) {
        token.kind = Token::Kind::String;
        token.text = readString();
        return token;
    }
    const std::size_t length = wordLength();
    token.kind = length > 0 ? Token::Kind::Word : Token::Kind::Symbol;
    token.text = rest_.substr(0, std::max<std::size_t>(length, 1));
    rest_.remove_prefix(token.text.size());
    return token;
}

Token Scanner::next() {
    takenLine_ = ahead_.line;
    return std::exchange(ahead_, read());
}

bool Scanner::accept(std::string_view word) {
    if (!ahead_.is(word))
        return false;
    next();
    return true;
}

std::optional<std::string> Scanner::name() {
    if (!ahead_.isName())
        return std::nullopt;
    return next().text;
}

std::optional<std::string> Scanner::looseName() {
    const auto goesOn = [&] {
        return ahead_.kind == Token::Kind::Word ||
               (ahead_.kind == Token::Kind::Symbol && ahead_.text.find_first_of(":;{}") == std::string::npos);
    };
    if (!goesOn())
        return name();
    std::string text = next().text;
    while (ahead_.touchesLast && goesOn())
        text += next().text;
    return text;
}

std::optional<double> Scanner::number() {
    const bool negative = accept("-");
    const std::optional<double> value = ahead_.number();
    if (!value)
        return std::nullopt;
    next();
    return negative ? -*value : *value;
}

std::optional<int> Scanner::integer() {
    const std::optional<double> value = number();
    return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

bool Scanner::skipGroup(std::string_view open) {
    constexpr std::string_view kPairs = "{}()[]";
    const std::string_view close = kPairs.substr(kPairs.find(open) + 1, 1);
    if (!accept(open))
        return false;
    const int firstLine = takenLine_;
    std::size_t depth = 1;
    while (depth > 0 && !atEnd()) {
        const Token token = next();
        depth += token.is(open) ? 1 : 0;
        depth -= token.is(close) ? 1 : 0;
    }
    if (depth > 0)
        notes_.add(file_, firstLine, fmt::format(R"(a "{}" is never closed, so the rest is skipped)", open));
    return true;
}

void Scanner::skipLine() {
    while (onSameLine() && !ahead_.is("{") && !ahead_.is("}"))
        next();
}

void Scanner::skipUnknown(const Token& keyword) {
    notes_.skipped(file_, keyword.line, keyword.text);
    skipLine();
    skipGroup();
}

} // namespace sw::formats
