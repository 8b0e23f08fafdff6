#include "project/umapinfo_entries.h"

#include "formats/assets/lump_stack.h"
#include "formats/definitions/scanner.h"
#include "formats/files.h"
#include "level/letters.h"

#include <algorithm>

namespace sw::project {
namespace {

using formats::Scanner;
using formats::Token;

constexpr std::size_t kMaxUmapinfoSize = 4 * formats::kMebibyte;

/// The scanner leaves an escape such as \n as it is, and so does this.
std::string asWritten(const Token& token) {
    if (token.kind != Token::Kind::String)
        return token.text;
    std::string text = "\"";
    for (std::size_t at = 0; at < token.text.size(); ++at) {
        const char letter = token.text[at];
        const bool startsEscape = letter == '\\' && std::isalnum(static_cast<unsigned char>(token.text[at + 1]));
        if (letter == '"' || (letter == '\\' && !startsEscape))
            text += '\\';
        text += letter;
    }
    return text + '"';
}

UmapinfoEntry readEntry(Scanner& scanner) {
    UmapinfoEntry entry;
    while (!scanner.atEnd() && !scanner.accept("}")) {
        const Token key = scanner.next();
        if (key.kind != Token::Kind::Word || !scanner.accept("=") || !scanner.peek().isName())
            continue;
        std::string value = asWritten(scanner.next());
        while (scanner.accept(",") && scanner.peek().isName())
            value += ", " + asWritten(scanner.next());
        entry.add(toLower(key.text), value);
    }
    return entry;
}

} // namespace

bool UmapinfoEntry::has(std::string_view key) const {
    return std::ranges::any_of(properties, [&](const auto& property) { return property.first == key; });
}

void UmapinfoEntry::setText(std::string_view key, std::string_view text) {
    if (text.empty())
        return;
    remove({key});
    add(key, umapinfoString(text));
}

void UmapinfoEntry::remove(std::initializer_list<std::string_view> keys) {
    std::erase_if(properties, [&](const auto& property) { return std::ranges::count(keys, property.first) > 0; });
}

std::string UmapinfoEntry::text(std::string_view map) const {
    std::string block = fmt::format("map {}\n{{\n", map);
    for (const auto& [key, value] : properties)
        block += fmt::format("    {} = {}\n", key, value);
    return block + "}\n";
}

std::string umapinfoString(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\')
            quoted += '\\';
        quoted += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
    return quoted + '"';
}

std::map<std::string, UmapinfoEntry> readUmapinfoEntries(const formats::LumpStack& stack) {
    std::map<std::string, UmapinfoEntry> entries;
    formats::Notes toldElsewhere;
    for (const formats::StackLump* lump : stack.all("UMAPINFO")) {
        if (stack.sources()[lump->source].isGame)
            continue;
        const std::string text = formats::decodeText(stack.read(*lump, kMaxUmapinfoSize).value_or(""));
        Scanner scanner(stack.placeOf(*lump), text, toldElsewhere);
        while (!scanner.atEnd()) {
            const std::optional<std::string> map = scanner.next().is("map") ? scanner.name() : std::nullopt;
            if (map && scanner.accept("{"))
                entries[toLower(*map)] = readEntry(scanner);
        }
    }
    return entries;
}

} // namespace sw::project
