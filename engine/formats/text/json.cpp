#include "formats/text/json.h"

#include "formats/limits.h"

#include <nlohmann/json.hpp>

namespace sw::formats {
namespace {

constexpr std::size_t kLongestQuote = 40;

/// Lets the parser's place in the text be seen from outside.
struct Cursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    const char** reached;

    reference operator*() const { return *at; }
    Cursor& operator++() {
        *reached = ++at;
        return *this;
    }
    bool operator==(const Cursor& other) const { return at == other.at; }
};

/// The parser's own words, without its prefixes and its echo of the input.
std::string causeOf(std::string_view what) {
    const std::size_t dash = what.find(" - ");
    what.remove_prefix(dash == std::string_view::npos ? what.find("] ") + 2 : dash + 3);
    return std::string(what.substr(0, std::min(what.find("; last read"), 4 * kLongestQuote)));
}

} // namespace

class JsonDocument::Builder : public nlohmann::json::json_sax_t {
public:
    Builder(std::string_view text, TextPlace& place) : text_(text), place_(place) {}

    enum class Extent { WholeText, OneValue };

    Result<JsonDocument> run(Extent extent) {
        const Cursor end{text_.data() + text_.size(), &reached_};
        if (!nlohmann::json::sax_parse(Cursor{reached_, &reached_}, end, this, nlohmann::json::input_format_t::json,
                                       extent == Extent::WholeText))
            return badInput("{}", fault_);
        // The parser takes a zero byte for the end.
        if (reached_[-1] == '\0') {
            fail("not valid JSON: a zero byte follows the value");
            return badInput("{}", fault_);
        }
        place_.advance(text_, consumed());
        return std::move(document_);
    }

    bool null() override { return add(JsonKind::Null); }
    bool boolean(bool value) override { return add(JsonKind::Boolean, value ? 1 : 0); }
    bool number_integer(number_integer_t value) override { return add(JsonKind::Number, static_cast<double>(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(JsonKind::Number, static_cast<double>(value)); }
    bool number_float(number_float_t value, const string_t&) override { return add(JsonKind::Number, value); }
    bool binary(binary_t&) override { return false; }
    bool string(string_t& text) override {
        const auto offset = static_cast<double>(document_.strings_.size());
        document_.strings_ += text;
        return add(JsonKind::String, offset, text.size());
    }
    bool key(string_t& text) override { return string(text); }
    bool start_object(std::size_t) override { return open(JsonKind::Object); }
    bool start_array(std::size_t) override { return open(JsonKind::Array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool parse_error(std::size_t position, const std::string&, const nlohmann::detail::exception& error) override {
        if (start_ + position > text_.size())
            return fail("the JSON is cut short: it ends in the middle of a value");
        return fail("not valid JSON: " + causeOf(error.what()));
    }

private:
    /// Up to the last character read, which after a number is already the next one.
    void countLines() { place_.advance(text_, std::max<std::size_t>(consumed(), 1) - 1); }
    std::size_t consumed() const { return static_cast<std::size_t>(reached_ - text_.data()); }

    bool fail(std::string_view cause) {
        countLines();
        const auto column =
            std::count_if(text_.data() + place_.lineOffset, reached_, [](char byte) { return (byte & 0xC0) != 0x80; });
        fault_ = fmt::format("line {}, column {}: {}", place_.line, column, cause);
        return false;
    }

    std::uint32_t count() const { return static_cast<std::uint32_t>(document_.tokens_.size()); }

    bool add(JsonKind kind, double number = 0, std::size_t length = 0) {
        if (count() == kMaxJsonValues)
            return fail(fmt::format("more keys and values than the limit of {}", kMaxJsonValues));
        countLines();
        document_.tokens_.push_back(
            {kind, static_cast<std::uint32_t>(place_.line), count() + 1, static_cast<std::uint32_t>(length), number});
        return true;
    }

    bool open(JsonKind kind) {
        if (open_.size() == kMaxNesting)
            return fail(fmt::format("nested deeper than the limit of {} levels", kMaxNesting));
        open_.push_back(count());
        return add(kind);
    }

    bool close() {
        document_.tokens_[open_.back()].end = count();
        open_.pop_back();
        return true;
    }

    std::string_view text_;
    TextPlace& place_;
    std::size_t start_ = place_.offset; ///< The parser counts from here.
    const char* reached_ = text_.data() + place_.offset;
    std::vector<std::uint32_t> open_;
    JsonDocument document_;
    std::string fault_;
};

Result<JsonDocument> JsonDocument::parse(std::string_view text) {
    TextPlace start;
    return Builder(text, start).run(Builder::Extent::WholeText);
}

Result<JsonDocument> JsonDocument::parseNext(std::string_view text, TextPlace& place) {
    return Builder(text, place).run(Builder::Extent::OneValue);
}

JsonValue JsonDocument::root() const {
    return {*this, 0};
}

std::vector<JsonValue> JsonValue::items() const {
    std::vector<JsonValue> items;
    for (std::uint32_t at = index_ + 1; at < token().end; at = document_->tokens_[at].end)
        items.emplace_back(*document_, at);
    return items;
}

std::string JsonValue::describe() const {
    switch (kind()) {
    case JsonKind::Boolean: return number() != 0 ? "true" : "false";
    case JsonKind::Number: return fmt::format("{}", number());
    case JsonKind::String:
        return jsonString(text().substr(0, kLongestQuote)) + (text().size() > kLongestQuote ? "..." : "");
    case JsonKind::Array: return "a list";
    case JsonKind::Object: return "an object";
    case JsonKind::Null: break;
    }
    return "null";
}

std::string jsonString(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace sw::formats
