// The tokens of ZDoom's kind of definition text: TEXTURES, ANIMDEFS, MAPINFO, DECORATE, ZScript and their like.
#pragma once

#include "formats/definitions/notes.h"

#include <optional>
#include <utility>

namespace sw::formats {

struct Token {
    enum class Kind { End, Word, String, Symbol };

    Kind kind = Kind::End;
    std::string text; ///< A number is a word. A string is without its quotes, with \" and \\ resolved.
    int line = 0;
    bool startsLine = false;
    bool touchesLast = false; ///< Nothing stands between it and the token before.

    /// Whether it is this word, in any letter case, or this symbol.
    bool is(std::string_view word) const;
    /// Whether it is a word or a string.
    bool isName() const { return kind == Kind::Word || kind == Kind::String; }
    /// Of a word such as 12, -0.5, .5 or 0x1F. Within a billion of 0.
    std::optional<double> number() const;
};

/// Nothing here fails: what is left open at the end of the text gets a note, and every `skip` and `next` gets on.
class Scanner {
public:
    enum class Syntax {
        /// A word runs up to a space, a quote, a comment or one of `{}=,`, so -WALL1 and textures/a.png are words.
        /// A semicolon starts a comment.
        Data,
        /// A word is of letters, digits, `_` and `.`. Every other character is a symbol, and 'Name' is a string.
        Code
    };

    /// `text` is UTF-8, as from `decodeText`. It and `notes` outlive the scanner.
    Scanner(std::string file, std::string_view text, Notes& notes, Syntax syntax = Syntax::Data);

    const Token& peek() const { return ahead_; }
    bool atEnd() const { return ahead_.kind == Token::Kind::End; }
    /// Whether the next token is on the line of the last one taken.
    bool onSameLine() const { return !atEnd() && !ahead_.startsLine; }
    Token next();

    /// Each of these takes the next token only if it is what is asked for.
    bool accept(std::string_view word);
    std::optional<std::string> name();
    /// A string, or all up to the next space or one of `:;{}`, such as AK-47 or actors/imp.txt.
    std::optional<std::string> looseName();
    /// With its sign.
    std::optional<double> number();
    std::optional<int> integer();

    /// If `open` is next, skips to after its partner, and returns true. It is one of `{`, `(` and `[`.
    bool skipGroup(std::string_view open = "{");
    /// The rest of the line, up to a brace.
    void skipLine();
    /// Notes `keyword`, which was just taken, as unknown. Skips the rest of its line, and a block that follows.
    void skipUnknown(const Token& keyword);
    /// At the line of the last token taken.
    void note(std::string_view message) const { notes_.add(file_, takenLine_, message); }

    /// The `//$Key value` comments for editors before the next token, since the last call. Keys are in small letters.
    std::vector<std::pair<std::string, std::string>> takeEditorKeys() { return std::exchange(editorKeys_, {}); }

    const std::string& file() const { return file_; }
    int line() const { return takenLine_; }

private:
    void skipSpace();
    void advance(std::size_t count);
    std::string readString();
    std::size_t wordLength() const;
    Token read();

    std::string file_;
    std::string_view rest_;
    Notes& notes_;
    Syntax syntax_;
    int line_ = 1;
    int takenLine_ = 0;
    std::vector<std::pair<std::string, std::string>> editorKeys_;
    Token ahead_;
};

/// Without the spaces, tabs and line ends around it.
std::string_view withoutSpaces(std::string_view text);

} // namespace sw::formats
