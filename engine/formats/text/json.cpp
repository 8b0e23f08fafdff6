#include "formats/text/json.h"

#include "formats/limits.h"
#include "formats/text/json_faults.h"

#include <nlohmann/json.hpp>
#include <simdjson.h>

namespace sw::formats {
namespace {

namespace ondemand = simdjson::ondemand;

constexpr std::size_t kLongestQuote = 40;
/// A `.level` has fewer than one token in so many bytes.
constexpr std::size_t kBytesForOneToken = 5;

static_assert(JsonDocument::kPadding >= simdjson::SIMDJSON_PADDING);

/// Of the string whose opening quote is at `quote`. Empty if it has an escape.
std::optional<std::int32_t> plainLength(const char* quote) {
    const char* end = quote + 1;
    while (*end != '"' && *end != '\\')
        ++end;
    return *end == '"' ? std::optional(static_cast<std::int32_t>(end - quote - 1)) : std::nullopt;
}

} // namespace

/// Throws `simdjson_error` at a fault or a limit.
class JsonDocument::Builder {
public:
    explicit Builder(JsonDocument& document) : document_(document), tokens_(document.tokens_) {}

    void run() {
        tokens_.reserve(std::min(document_.text_.size() / kBytesForOneToken, kMaxJsonValues));
        ondemand::parser parser;
        ondemand::document root = parser.iterate(document_.text_);
        const char* start = std::string_view(root.raw_json_token()).data();
        if (root.is_scalar().value())
            throw simdjson::simdjson_error(simdjson::SCALAR_DOCUMENT_AS_VALUE);
        // Unlike `get_value`, these check that the text ends with its bracket, and so never read past its end.
        if (ondemand::json_type(root.type()) == ondemand::json_type::object)
            addObject(start, root.get_object(), 0);
        else
            addArray(start, root.get_array(), 0);
        if (root.current_location().error() == simdjson::SUCCESS)
            throw simdjson::simdjson_error(simdjson::TRAILING_CONTENT);
    }

private:
    void add(ondemand::value value, std::size_t depth) {
        const char* start = value.raw_json_token().data();
        switch (ondemand::json_type(value.type())) {
        case ondemand::json_type::object: return addObject(start, value.get_object(), depth);
        case ondemand::json_type::array: return addArray(start, value.get_array(), depth);
        case ondemand::json_type::string: return addString(start, [&] { return value.get_string(); });
        case ondemand::json_type::number: return addNumber(start, value.get_double());
        case ondemand::json_type::boolean: return push(start, JsonKind::Boolean, value.get_bool().value() ? 1 : 0);
        case ondemand::json_type::null: break;
        }
        if (!static_cast<bool>(value.is_null()))
            throw simdjson::simdjson_error(simdjson::N_ATOM_ERROR);
        push(start, JsonKind::Null, 0);
    }

    void addObject(const char* start, ondemand::object object, std::size_t depth) {
        const std::size_t opened = open(start, JsonKind::Object, depth);
        for (ondemand::field field : object) {
            addString(field.key().raw() - 1, [&] { return field.unescaped_key(); });
            add(field.value(), depth + 1);
        }
        tokens_[opened].value = static_cast<std::int32_t>(tokens_.size());
    }

    void addArray(const char* start, ondemand::array array, std::size_t depth) {
        const std::size_t opened = open(start, JsonKind::Array, depth);
        for (ondemand::value item : array)
            add(item, depth + 1);
        tokens_[opened].value = static_cast<std::int32_t>(tokens_.size());
    }

    void addString(const char* quote, const auto& unescape) {
        if (const std::optional<std::int32_t> length = plainLength(quote))
            return push(quote, JsonKind::String, *length);
        push(quote, JsonKind::String, static_cast<std::int32_t>(document_.unescaped_.size()), true);
        document_.unescaped_.emplace_back(std::string_view(unescape()));
    }

    void addNumber(const char* start, double number) {
        const bool fits = std::abs(number) <= std::numeric_limits<std::int32_t>::max();
        if (fits && static_cast<std::int32_t>(number) == number)
            return push(start, JsonKind::Number, static_cast<std::int32_t>(number));
        push(start, JsonKind::Number, static_cast<std::int32_t>(document_.fractions_.size()), true);
        document_.fractions_.push_back(number);
    }

    std::size_t open(const char* start, JsonKind kind, std::size_t depth) {
        if (depth == kMaxNesting)
            throw simdjson::simdjson_error(simdjson::DEPTH_ERROR);
        push(start, kind, 0);
        return tokens_.size() - 1;
    }

    void push(const char* start, JsonKind kind, std::int32_t value, bool isApart = false) {
        if (tokens_.size() == kMaxJsonValues)
            throw simdjson::simdjson_error(simdjson::CAPACITY);
        tokens_.push_back(Token{static_cast<std::uint32_t>(start - document_.text_.data()), kind, isApart, value});
    }

    JsonDocument& document_;
    std::vector<Token>& tokens_;
};

Result<JsonDocument> JsonDocument::parse(std::string text) {
    if (text.size() > kMaxTextSize)
        return badInput("the JSON is larger than the limit of {} MiB", kMaxTextSize / kMebibyte);
    JsonDocument document;
    document.text_ = std::move(text);
    document.text_.reserve(document.text_.size() + kPadding);
    try {
        Builder(document).run();
    } catch (const simdjson::simdjson_error& error) {
        TextPlace start;
        const Result<void> sound = skipJson(document.text_, start, JsonExtent::WholeText);
        if (!sound)
            return failure(sound);
        if (error.error() == simdjson::SCALAR_DOCUMENT_AS_VALUE)
            return badInput("line 1: the JSON is one lone value, and must be an object");
        return badInput("not valid JSON: {}", error.what());
    }
    return document;
}

Result<JsonDocument> JsonDocument::parseNext(std::string_view text, TextPlace& place) {
    const TextPlace start = place;
    Result<JsonDocument> document = skipJson(text, place, JsonExtent::OneValue).and_then([&] {
        return parse(text.substr(start.offset, place.offset - start.offset));
    });
    if (document)
        document->firstLine_ = start.line;
    return document;
}

JsonValue JsonDocument::root() const {
    return {*this, 0};
}

std::size_t JsonDocument::lineAt(std::size_t offset) const {
    if (lineStarts_.empty())
        for (std::string_view rest = text_; !rest.empty(); takeLine(rest))
            lineStarts_.push_back(text_.size() - rest.size());
    return firstLine_ + (std::ranges::upper_bound(lineStarts_, offset) - lineStarts_.begin()) - 1;
}

std::vector<JsonValue> JsonValue::items() const {
    std::vector<JsonValue> items;
    for (std::uint32_t at = index_ + 1; at < end(); at = items.back().end())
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
