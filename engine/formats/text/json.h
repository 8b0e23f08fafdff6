// Parsed JSON that remembers its line numbers, for messages that name a place.
#pragma once

#include "formats/text/lines.h"
#include "level/error.h"

#include <deque>
#include <vector>

namespace sw::formats {

enum class JsonKind : std::uint8_t { Null, Boolean, Number, String, Array, Object };

class JsonValue;

class JsonDocument {
public:
    /// `text` is UTF-8.
    static Result<JsonDocument> parse(std::string_view text);
    /// Reads the one object or array that starts at `place`, and moves `place` past it.
    static Result<JsonDocument> parseNext(std::string_view text, TextPlace& place);

    /// Lasts while this document stays where it is.
    JsonValue root() const;

private:
    friend class JsonValue;
    class Builder;

    /// Values and keys in the order of the text.
    struct Token {
        JsonKind kind = JsonKind::Null;
        std::uint32_t line = 0;
        std::uint32_t end = 0;    ///< The first token that is no part of this value.
        std::uint32_t length = 0; ///< Of a string, whose offset in `strings_` is `number`.
        double number = 0;
    };

    std::deque<Token> tokens_;
    std::string strings_;
};

class JsonValue {
public:
    JsonValue(const JsonDocument& document, std::uint32_t index) : document_(&document), index_(index) {}

    JsonKind kind() const { return token().kind; }
    std::size_t line() const { return token().line; }
    /// A boolean is 0 or 1.
    double number() const { return token().number; }
    /// Of a string.
    std::string_view text() const {
        return std::string_view(document_->strings_).substr(static_cast<std::size_t>(number()), token().length);
    }
    /// An array's elements, or an object's keys and values in turn.
    std::vector<JsonValue> items() const;
    /// For messages: `12.5`, `"brick"`, `a list`.
    std::string describe() const;

private:
    const JsonDocument::Token& token() const { return document_->tokens_[index_]; }

    const JsonDocument* document_;
    std::uint32_t index_;
};

/// In quotes, and escaped.
std::string jsonString(std::string_view text);

} // namespace sw::formats
