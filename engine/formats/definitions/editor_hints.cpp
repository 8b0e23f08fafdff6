#include "formats/definitions/editor_hints.h"

#include "formats/definitions/language.h"

namespace sw::formats {
namespace {

using ArgumentType = profile::Argument::Type;

/// By the numbers of Doom Builder's `$Arg0Type`.
constexpr auto kHintedTypes = std::to_array<std::pair<std::string_view, ArgumentType>>(
    {{"13", ArgumentType::SectorTag}, {"14", ArgumentType::ThingTag}, {"15", ArgumentType::LineTag}});

void addArgumentHint(profile::Argument& argument, std::string_view key, const std::string& value) {
    if (key.empty()) {
        argument.label = value;
        argument.type = argument.type == ArgumentType::Unused ? ArgumentType::Number : argument.type;
    } else if (key == "default") {
        argument.initial = static_cast<int>(Token{Token::Kind::Word, value}.number().value_or(0));
    } else if (key == "type") {
        for (const auto& [number, type] : kHintedTypes)
            argument.type = number == value ? type : argument.type;
    }
}

} // namespace

void addHint(EditorHints& hints, std::string_view key, std::string_view value) {
    if (key == "title")
        hints.title = plainText(value);
    else if (key == "category")
        hints.category = plainText(value);
    else if (key == "sprite")
        hints.sprite = plainText(value);
    else if (key.size() > 3 && key.starts_with("arg") && key[3] >= '0' && key[3] <= '4')
        addArgumentHint(hints.arguments[key[3] - '0'], key.substr(4), plainText(value));
}

} // namespace sw::formats
