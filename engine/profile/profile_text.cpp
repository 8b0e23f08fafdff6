#include "profile/profile_text.h"

#include <algorithm>
#include <charconv>

namespace sw::profile {
namespace {

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

void readConditions(const Words& words, Section& section) {
    for (auto word = words.begin(); word != words.end();) {
        const std::string_view joiner = *word++;
        const std::string_view next = word == words.end() ? "" : *word;
        if (joiner == "for") {
            for (; word != words.end() && *word != "with" && *word != "in"; ++word)
                section.games.push_back(*word);
        } else if (joiner == "with" && (next == "tags" || next == "arguments")) {
            section.withArguments = *word++ == "arguments";
        } else if (joiner == "in" && (next == "binary" || next == "udmf")) {
            section.inUdmf = *word++ == "udmf";
        } else {
            throw Fault(R"(after a heading come "for" and games, "with tags", "with arguments", "in binary" or )"
                        R"("in udmf", not "{}")",
                        joiner);
        }
    }
}

Section sectionAt(const Row& heading) {
    const std::size_t end = heading.text.find(']');
    if (end == std::string_view::npos)
        throw Fault("this heading has no ]");
    Section section{trimmed(heading.text.substr(1, end - 1)), heading};
    readConditions(wordsOf(heading.text.substr(end + 1)), section);
    return section;
}

} // namespace

Words split(std::string_view text, char separator) {
    Words parts;
    int depth = 0;
    std::size_t start = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '(' || text[at] == '{') {
            ++depth;
        } else if (text[at] == ')' || text[at] == '}') {
            --depth;
        } else if (text[at] == separator && (depth <= 0 || separator == '|')) {
            parts.push_back(trimmed(text.substr(start, at - start)));
            start = at + 1;
        }
    }
    parts.push_back(trimmed(text.substr(start)));
    return parts;
}

Words wordsOf(std::string_view text) {
    Words words = split(text, ' ');
    std::erase(words, "");
    return words;
}

std::optional<int> asNumber(std::string_view text) {
    const bool hex = text.starts_with("0x") || text.starts_with("0X");
    int number = 0;
    const char* const end = text.data() + text.size();
    const auto read = std::from_chars(text.data() + (hex ? 2 : 0), end, number, hex ? 16 : 10);
    return read.ec == std::errc() && read.ptr == end ? std::optional(number) : std::nullopt;
}

int numberIn(std::string_view text) {
    if (const std::optional<int> number = asNumber(text))
        return *number;
    throw Fault(R"(expected a whole number, not "{}")", text);
}

std::string_view Row::key() const {
    return trimmed(text.substr(0, text.find(separator)));
}

Words Row::cells(std::size_t count) const {
    if (separator == '=') {
        if (text.find('=') == std::string_view::npos)
            throw Fault("expected a setting such as \"title = My Port\", or a heading such as [things]");
        return {key(), trimmed(text.substr(text.find('=') + 1))};
    }
    Words parts = split(text, separator);
    while (parts.size() > count && parts.back().empty())
        parts.pop_back();
    if (parts.size() > count)
        throw Fault("a row here has at most {} cells, not {}", count, parts.size());
    parts.resize(count);
    return parts;
}

std::vector<Section> sectionsOf(std::string_view path, std::string_view text) {
    std::vector<Section> sections{{"settings", {path, 1}}};
    for (int line = 1; !text.empty(); ++line) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        const std::size_t length = std::min(text.substr(0, end).find('\r'), end);
        const Row row{path, line, trimmed(text.substr(0, length)), sections.back().name == "settings" ? '=' : '|'};
        text.remove_prefix(std::min(length + (length + 1 == end ? 2 : 1), text.size()));
        if (row.text.starts_with('['))
            sections.push_back(row.blame([&] { return sectionAt(row); }));
        else if (!row.text.empty() && !row.text.starts_with('#'))
            sections.back().rows.push_back(row);
    }
    return sections;
}

} // namespace sw::profile
