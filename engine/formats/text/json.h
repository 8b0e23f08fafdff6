// Parsed JSON that knows its line numbers, for messages that name a place.
#pragma once

#include "formats/text/lines.h"
#include "level/error.h"

#include <vector>

namespace sw::formats {

enum class JsonKind : std::uint8_t { Null, Boolean, Number, String, Array, Object };

class JsonValue;

/// One document is for one thread.
class JsonDocument {
public:
    /// A text with room for so many more bytes is parsed where it is.
    static constexpr std::size_t kPadding = 64;

    /// `text` is UTF-8, and holds an object or an array.
    static Result<JsonDocument> parse(std::string text);
    static Result<JsonDocument> parse(std::string_view text) { return parse(std::string(text)); }
    /// Reads the one object or array that starts at `place`, and moves `place` past it.
    static Result<JsonDocument> parseNext(std::string_view text, TextPlace& place);

    /// Lasts while this document stays where it is.
    JsonValue root() const;

private:
    friend class JsonValue;
    class Builder;

    /// Values and keys in the order of the text.
    struct Token {
        std::uint32_t offset : 28; ///< In the text.
        JsonKind kind : 3;
        bool isApart : 1; ///< Then `value` is its index in `fractions_` or `unescaped_`.
        /// A whole number, the length of a string, or the first token after an array or an object.
        std::int32_t value;
    };

    std::size_t lineAt(std::size_t offset) const;

    std::string text_;
    std::vector<Token> tokens_;
    std::vector<double> fractions_;
    std::vector<std::string> unescaped_;
    std::size_t firstLine_ = 1;
    mutable std::vector<std::size_t> lineStarts_; ///< Found when a line is first asked for.
};

class JsonValue {
public:
    JsonValue(const JsonDocument& document, std::uint32_t index) : document_(&document), index_(index) {}

    JsonKind kind() const { return token().kind; }
    std::size_t line() const { return document_->lineAt(token().offset); }
    /// Of a number. A boolean is 0 or 1, and all else is 0.
    double number() const {
        if (kind() != JsonKind::Number && kind() != JsonKind::Boolean)
            return 0;
        return token().isApart ? document_->fractions_[token().value] : token().value;
    }
    /// Of a string. All else is empty.
    std::string_view text() const {
        if (kind() != JsonKind::String)
            return {};
        if (token().isApart)
            return document_->unescaped_[token().value];
        return {document_->text_.data() + token().offset + 1, static_cast<std::size_t>(token().value)};
    }
    /// An array's elements, or an object's keys and values in turn.
    std::vector<JsonValue> items() const;
    /// Calls `visit(key, value)` for each member of an object.
    void forEachMember(const auto& visit) const {
        for (std::uint32_t at = index_ + 1; at < end(); at = JsonValue(*document_, at + 1).end())
            visit(JsonValue(*document_, at), JsonValue(*document_, at + 1));
    }
    /// For messages: `12.5`, `"brick"`, `a list`.
    std::string describe() const;

private:
    const JsonDocument::Token& token() const { return document_->tokens_[index_]; }
    /// The first token that is no part of this value.
    std::uint32_t end() const {
        return kind() == JsonKind::Array || kind() == JsonKind::Object ? token().value : index_ + 1;
    }

    const JsonDocument* document_;
    std::uint32_t index_;
};

/// In quotes, and escaped.
std::string jsonString(std::string_view text);

} // namespace sw::formats
