#include "profile/cells.h"

namespace sw::profile {
namespace {

constexpr int kHighestNumber = 0xFFFF;

// Each of these lists is in the order of its enumeration.
constexpr auto kArgumentTypes =
    std::to_array<std::string_view>({"-", "sector", "line", "thing", "polyobject", "script", "map", "lock", "speed",
                                     "tics", "angle", "number", "choice", "flags"});
constexpr auto kFieldTypes = std::to_array<std::string_view>(
    {"flag", "number", "decimal", "text", "colour", "texture", "flat", "lock", "choice"});
constexpr auto kFittingRoles = std::to_array<std::string_view>(
    {"door", "track", "trim", "bars", "lift", "switch", "door-flat", "lift-flat", "teleporter-flat"});

Argument readArgument(std::string_view text) {
    if (text == "-")
        return {};
    const Words sides = split(text, ':');
    if (sides.size() != 2)
        throw Fault(R"(expected an argument such as "Speed: speed = 16", not "{}")", text);
    const Words typeAndInitial = split(sides[1], '=');
    std::string_view type = typeAndInitial[0];
    Argument argument{std::string(sides[0])};
    argument.choices = takeChoices(type);
    const Words typeAndBits = split(type, '&');
    argument.type = wordIn<Argument::Type>(typeAndBits[0], kArgumentTypes, "type of argument");
    argument.bits = typeAndBits.size() > 1 ? typeNumberIn(typeAndBits[1]) : 0;
    argument.initial = typeAndInitial.size() > 1 ? numberIn(typeAndInitial[1]) : 0;
    return argument;
}

} // namespace

int typeNumberIn(std::string_view cell) {
    const int number = numberIn(cell);
    if (number < 0 || number > kHighestNumber)
        throw Fault("numbers here run from 0 to {}, not to {}", kHighestNumber, number);
    return number;
}

std::uint32_t colourIn(std::string_view cell) {
    if (cell.starts_with('#'))
        cell.remove_prefix(1);
    const std::optional<int> colour = asNumber(cell.starts_with("0x") ? std::string(cell) : fmt::format("0x{}", cell));
    if (!colour)
        throw Fault(R"(expected a colour such as 0xE8705F, not "{}")", cell);
    return static_cast<std::uint32_t>(*colour);
}

std::string nameIn(std::string_view cell) {
    constexpr std::size_t kLongest = 8;
    if (cell.empty() || cell.size() > kLongest)
        throw Fault(R"(expected a name of 1 to {} characters, not "{}")", kLongest, cell);
    return std::string(cell);
}

std::vector<std::string> texts(const Words& words) {
    return {words.begin(), words.end()};
}

std::vector<std::string> takeChoices(std::string_view& text) {
    const std::size_t open = text.find('(');
    if (open == std::string_view::npos)
        return {};
    if (!text.ends_with(')'))
        throw Fault(R"(the choices in "{}" do not end in a bracket)", text);
    const std::string_view list = text.substr(open + 1, text.size() - open - 2);
    text = split(text.substr(0, open), '|')[0];
    return texts(split(list, ','));
}

std::vector<Argument> readArguments(std::string_view cell, bool areParts) {
    std::vector<Argument> arguments;
    for (const std::string_view text : cell.empty() ? Words() : split(cell, ';'))
        if (const Argument& read = arguments.emplace_back(readArgument(text)); (read.bits != 0) != areParts)
            throw Fault("{} gives its bits, as in choice&0x18(a, b, c, d); no other argument does",
                        areParts ? "each part of a generalised special" : "only a part of a generalised special");
    if (!areParts && arguments.size() > Arguments().size())
        throw Fault("there are at most {} arguments", Arguments().size());
    return arguments;
}

Field readField(const Words& cells) {
    std::string_view type = cells[3];
    Field field{std::string(cells[0]), std::string(cells[1]), std::string(cells[2])};
    const auto isKeyLetter = [](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '_';
    };
    if (field.key.empty() || asNumber(field.key.substr(0, 1)) || !std::ranges::all_of(field.key, isKeyLetter))
        throw Fault(R"("{}" is no UDMF key in small letters)", field.key);
    field.choices = takeChoices(type);
    field.type = wordIn<Field::Type>(type, kFieldTypes, "type of field");
    field.usual = cells[4];
    field.inverted = cells[5].starts_with('!');
    field.bits = cells[5].empty() ? 0 : typeNumberIn(cells[5].substr(field.inverted ? 1 : 0));
    return field;
}

Preset readPreset(const Words& cells) {
    const Words numbers = wordsOf(cells[1]);
    Preset preset{.flags = texts(wordsOf(cells[2]))};
    if (numbers.empty() || numbers.size() > preset.arguments.size() + 1)
        throw Fault("a preset has a special and at most five arguments");
    preset.special = typeNumberIn(numbers[0]);
    std::ranges::transform(std::span(numbers).subspan(1), preset.arguments.begin(), numberIn);
    return preset;
}

Fitting readFitting(const Words& cells) {
    constexpr int kUsualWidth = 64;
    constexpr int kUsualHeight = 128;
    const Words words = wordsOf(cells[0]);
    if (words.size() != 2)
        throw Fault(R"(expected a role and a picture, such as "door BIGDOOR2", not "{}")", cells[0]);
    Fitting fitting{wordIn<Fitting::Role>(words[0], kFittingRoles, "role"), nameIn(words[1]),
                    cells[1].empty() ? kUsualWidth : typeNumberIn(cells[1]),
                    cells[2].empty() ? kUsualHeight : typeNumberIn(cells[2]), texts(wordsOf(cells[3]))};
    if (fitting.width == 0 || fitting.height == 0)
        throw Fault("a picture is at least 1 unit wide and high");
    return fitting;
}

NumberedSprite readSprite(std::string_view word) {
    const Words sides = split(word, '=');
    if (sides.empty() || sides.size() > 2 || sides[0].size() != 4)
        throw Fault(R"(expected a sprite's four letters and its first frames, such as SHTG=1,18, not "{}")", word);
    NumberedSprite sprite{std::string(sides[0])};
    for (const std::string_view frame : sides.size() > 1 ? split(sides[1], ',') : Words())
        sprite.firstFrames.push_back(typeNumberIn(frame));
    return sprite;
}

} // namespace sw::profile
