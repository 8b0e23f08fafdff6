#include "formats/definitions/language.h"

#include "level/letters.h"

namespace sw::formats {
namespace {

/// In bytes. It keeps what many things or maps look up from multiplying.
constexpr std::size_t kLongestPlainText = 200;
/// As in "level 32".
constexpr std::size_t kLongestMapLabel = 8;

std::vector<std::string> takeCsvRow(std::string_view& text) {
    std::vector<std::string> cells(1);
    bool quoted = false;
    for (; !text.empty() && (quoted || text.front() != '\n'); text.remove_prefix(1)) {
        if (quoted && text.starts_with(R"("")")) {
            cells.back() += '"';
            text.remove_prefix(1);
        } else if (text.front() == '"') {
            quoted = !quoted;
        } else if (text.front() == ',' && !quoted) {
            cells.emplace_back();
        } else {
            cells.back() += text.front();
        }
    }
    text.remove_prefix(text.empty() ? 0 : 1);
    return cells;
}

void readLanguageTable(std::string_view text, Strings& strings) {
    const std::vector<std::string> heading = takeCsvRow(text);
    const auto columnOf = [&](std::string_view name) {
        const auto isThat = [&](const std::string& cell) { return toLower(withoutSpaces(cell)).starts_with(name); };
        return static_cast<std::size_t>(std::ranges::find_if(heading, isThat) - heading.begin());
    };
    const std::size_t names = columnOf("identifier");
    const std::size_t texts = columnOf("default");
    // A second row of a name is for one game only.
    while (!text.empty())
        if (const std::vector<std::string> row = takeCsvRow(text); row.size() > std::max(names, texts))
            strings.emplace(toLower(withoutSpaces(row[names])), row[texts]);
}

void readLanguageSections(Scanner& scanner, Strings& strings) {
    bool counts = false;
    while (!scanner.atEnd()) {
        const Token name = scanner.next();
        if (name.is("[")) {
            counts = false;
            while (!scanner.atEnd() && !scanner.accept("]")) {
                const Token language = scanner.next();
                counts = counts || language.is("default") || language.is("en") || language.is("enu");
            }
        } else if (name.kind == Token::Kind::Word && scanner.accept("=")) {
            std::string text;
            while (scanner.peek().kind == Token::Kind::String)
                text += scanner.next().text;
            if (counts)
                strings[toLower(name.text)] = std::move(text);
        }
    }
}

} // namespace

void readLanguage(DefinitionFiles& files, const StackLump& lump, Strings& strings) {
    const std::string text = files.textOf(lump);
    if (const std::string start = toLower(text.substr(0, text.find_first_of(",\n") + 1));
        start == "default," || start == "identifier,") {
        readLanguageTable(text, strings);
        return;
    }
    Scanner scanner(files.stack().placeOf(lump), text, files.notes(), Scanner::Syntax::Code);
    readLanguageSections(scanner, strings);
}

std::string plainText(std::string_view text) {
    const auto continuesCharacter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; };
    std::size_t length = std::min(text.size(), kLongestPlainText);
    while (length > 0 && length < text.size() && continuesCharacter(text[length]))
        --length;
    text = text.substr(0, length);
    std::string plain;
    while (!text.empty()) {
        std::size_t taken = 1;
        if (text.starts_with("\\c[") && text.find(']') != std::string_view::npos) {
            taken = text.find(']') + 1;
        } else if (text.starts_with("\\c")) {
            taken = text.size() > 2 && static_cast<unsigned char>(text[2]) <= '~' ? 3 : 2;
        } else if (text.starts_with("\\n")) {
            plain += ' ';
            taken = 2;
        } else {
            plain += static_cast<unsigned char>(text.front()) < ' ' ? ' ' : text.front();
        }
        text.remove_prefix(taken);
    }
    return std::string(withoutSpaces(plain));
}

std::string plainTitle(std::string_view text) {
    const std::string title = plainText(text);
    const std::size_t colon = title.find(": ");
    const bool hasLabel = colon > 1 && colon <= kLongestMapLabel && isDigit(title[colon - 1]) && !isDigit(title[0]);
    return hasLabel ? plainText(title.substr(colon + 1)) : title;
}

std::string lookedUp(std::string_view text, const Strings& strings) {
    if (!text.starts_with('$'))
        return plainText(text);
    const auto found = strings.find(toLower(text.substr(1)));
    return found == strings.end() ? std::string() : plainText(found->second);
}

} // namespace sw::formats
