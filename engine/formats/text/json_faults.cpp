#include "formats/text/json_faults.h"

#include "formats/limits.h"

#include <nlohmann/json.hpp>

namespace sw::formats {
namespace {

constexpr std::size_t kLongestCause = 160;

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
    return std::string(what.substr(0, std::min(what.find("; last read"), kLongestCause)));
}

class JsonSkipper : public nlohmann::json::json_sax_t {
public:
    JsonSkipper(std::string_view text, TextPlace& place) : text_(text), place_(place) {}

    Result<void> run(JsonExtent extent) {
        const Cursor end{text_.data() + text_.size(), &reached_};
        if (!nlohmann::json::sax_parse(Cursor{reached_, &reached_}, end, this, nlohmann::json::input_format_t::json,
                                       extent == JsonExtent::WholeText))
            return badInput("{}", fault_);
        // The parser takes a zero byte for the end.
        if (reached_[-1] == '\0') {
            fail("not valid JSON: a zero byte follows the value");
            return badInput("{}", fault_);
        }
        place_.advance(text_, consumed());
        return {};
    }

    bool null() override { return count(); }
    bool boolean(bool) override { return count(); }
    bool number_integer(number_integer_t) override { return count(); }
    bool number_unsigned(number_unsigned_t) override { return count(); }
    bool number_float(number_float_t, const string_t&) override { return count(); }
    bool binary(binary_t&) override { return false; }
    bool string(string_t&) override { return count(); }
    bool key(string_t&) override { return count(); }
    bool start_object(std::size_t) override { return open(); }
    bool start_array(std::size_t) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool parse_error(std::size_t position, const std::string&, const nlohmann::detail::exception& error) override {
        if (start_ + position > text_.size())
            return fail("the JSON is cut short: it ends in the middle of a value");
        return fail("not valid JSON: " + causeOf(error.what()));
    }

private:
    std::size_t consumed() const { return static_cast<std::size_t>(reached_ - text_.data()); }

    bool fail(std::string_view cause) {
        // Up to the last character read, which after a number is already the next one.
        place_.advance(text_, std::max<std::size_t>(consumed(), 1) - 1);
        const auto column =
            std::count_if(text_.data() + place_.lineOffset, reached_, [](char byte) { return (byte & 0xC0) != 0x80; });
        fault_ = fmt::format("line {}, column {}: {}", place_.line, column, cause);
        return false;
    }

    bool count() {
        if (values_ == kMaxJsonValues)
            return fail(fmt::format("more keys and values than the limit of {}", kMaxJsonValues));
        ++values_;
        return true;
    }

    bool open() {
        if (depth_ == kMaxNesting)
            return fail(fmt::format("nested deeper than the limit of {} levels", kMaxNesting));
        ++depth_;
        return count();
    }

    bool close() {
        --depth_;
        return true;
    }

    std::string_view text_;
    TextPlace& place_;
    std::size_t start_ = place_.offset; ///< The parser counts from here.
    const char* reached_ = text_.data() + place_.offset;
    std::size_t values_ = 0;
    std::size_t depth_ = 0;
    std::string fault_;
};

} // namespace

Result<void> skipJson(std::string_view text, TextPlace& place, JsonExtent extent) {
    return JsonSkipper(text, place).run(extent);
}

} // namespace sw::formats
