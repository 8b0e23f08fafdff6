#include "formats/wad/udmf_text.h"

#include "level/letters.h"

#include <span>

namespace sw::formats {

void UdmfText::fold(std::string_view name) {
    for (char& letter : std::span(folded_).subspan(offsetOf(name), name.size()))
        letter = toLowerChar(letter);
}

tl::unexpected<Error> UdmfText::fault(std::string_view part, std::string_view cause) const {
    std::size_t line = 1;
    std::size_t column = 1;
    for (std::size_t at = 0; at < offsetOf(part); ++at) {
        if (original_[at] == '\n' || (original_[at] == '\r' && !original_.substr(at).starts_with("\r\n"))) {
            ++line;
            column = 1;
        } else if ((original_[at] & 0xC0) != 0x80) {
            ++column;
        }
    }
    return badInput("TEXTMAP line {}, column {}: {}", line, column, cause);
}

void UdmfText::replace(std::string_view part, std::string with) {
    changes_.push_back({offsetOf(part), part.size(), std::move(with)});
}

std::string UdmfText::changed() const {
    std::vector<const Change*> ordered;
    ordered.reserve(changes_.size());
    for (const Change& change : changes_)
        ordered.push_back(&change);
    std::ranges::stable_sort(ordered, {}, &Change::offset);
    std::string text;
    text.reserve(original_.size());
    std::size_t copied = 0;
    for (const Change* change : ordered) {
        if (change->offset < copied)
            continue;
        text.append(original_.substr(copied, change->offset - copied)).append(change->text);
        copied = change->offset + change->size;
    }
    return text.append(original_.substr(copied));
}

void UdmfText::mend(std::string_view part, std::string with, const std::string& flaw) {
    replace(part, std::move(with));
    auto known = std::ranges::find(flaws_, flaw, &Flaw::cause);
    if (known == flaws_.end())
        known = flaws_.insert(known, {flaw, part});
    ++known->count;
}

std::string UdmfText::asComment(std::string_view part) const {
    std::string comment = "/* ";
    for (const char letter : original_.substr(offsetOf(part), part.size())) {
        if (letter == '/' && comment.back() == '*')
            comment += ' ';
        comment += letter;
    }
    return comment + " */";
}

std::vector<std::string> UdmfText::flaws() const {
    std::vector<std::string> messages;
    messages.reserve(flaws_.size());
    for (const auto& [cause, first, count] : flaws_)
        messages.push_back(fault(first, cause).value().message +
                           (count > 1 ? fmt::format(" (and {} more like it)", count - 1) : ""));
    return messages;
}

} // namespace sw::formats
