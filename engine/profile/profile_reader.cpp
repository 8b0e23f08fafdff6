#include "profile/profile_reader.h"

#include "profile/by_category.h"
#include "profile/play_traits.h"

#include <fmt/format.h>

#include <algorithm>

namespace sw::profile {
namespace {

constexpr int kHighestNumber = 0xFFFF;

/// In the order of `RecordKind`.
constexpr auto kFieldSections = std::to_array<std::string_view>(
    {"vertex fields", "linedef fields", "sidedef fields", "sector fields", "thing fields"});
constexpr auto kOtherSections = std::to_array<std::string_view>(
    {"settings", "things", "specials", "sector types", "sector type parts", "keys", "locks", "categories", "presets",
     "materials", "animations", "classes", "sprites", "boss deaths", "fittings"});
constexpr auto kSettings = std::to_array<std::string_view>({"kind",
                                                            "title",
                                                            "builds on",
                                                            "games",
                                                            "formats",
                                                            "namespace",
                                                            "complevel",
                                                            "map names",
                                                            "telltale lumps",
                                                            "telltale pictures",
                                                            "boss tags",
                                                            "pictures",
                                                            "jump",
                                                            "hubs",
                                                            "sector equivalents",
                                                            "untagged",
                                                            "things from",
                                                            "secret exits",
                                                            "reads",
                                                            "archive filters",
                                                            "ammunition",
                                                            "ammunition names",
                                                            "switches"});

// Each of these lists is in the order of its enumeration.
constexpr auto kArgumentTypes =
    std::to_array<std::string_view>({"-", "sector", "line", "thing", "polyobject", "script", "map", "lock", "speed",
                                     "tics", "angle", "number", "choice", "flags"});
constexpr auto kFieldTypes = std::to_array<std::string_view>(
    {"flag", "number", "decimal", "text", "colour", "texture", "flat", "lock", "choice"});
constexpr auto kPresetKinds =
    std::to_array<std::string_view>({"door", "switch exit", "walk exit", "switch lift", "walk lift", "switch open",
                                     "switch cycle", "switch lower", "switch raise", "teleport"});
constexpr auto kFittingRoles = std::to_array<std::string_view>(
    {"door", "track", "trim", "bars", "lift", "switch", "door-flat", "lift-flat", "teleporter-flat"});

using Traits = rules::ThingTraits;
constexpr auto kThingTraits =
    std::to_array<std::pair<std::string_view, bool Traits::*>>({{"solid", &Traits::solid},
                                                                {"hangs", &Traits::hangs},
                                                                {"bright", &Traits::bright},
                                                                {"fuzzy", &Traits::fuzzy},
                                                                {"unseen", &Traits::unseen},
                                                                {"monster", &Traits::isMonster},
                                                                {"start", &Traits::isStart},
                                                                {"pickup", &Traits::isPickup},
                                                                {"destination", &Traits::isDestination},
                                                                {"spot", &Traits::isSpot},
                                                                {"boss-part", &Traits::isBossPart},
                                                                {"slope", &Traits::slopes},
                                                                {"pushes", &Traits::pushes},
                                                                {"pulls", &Traits::pulls},
                                                                {"polyobject", &Traits::isPolyobjectPart}});

template <class Enumeration>
Enumeration wordIn(std::string_view word, std::span<const std::string_view> words, std::string_view what) {
    const auto found = std::ranges::find(words, word);
    if (found == words.end())
        throw Fault(R"("{}" is no {}; those are {})", word, what, fmt::join(words, ", "));
    return static_cast<Enumeration>(found - words.begin());
}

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

/// Of a picture or a lump.
std::string nameIn(std::string_view cell) {
    constexpr std::size_t kLongest = 8;
    if (cell.empty() || cell.size() > kLongest)
        throw Fault(R"(expected a name of 1 to {} characters, not "{}")", kLongest, cell);
    return std::string(cell);
}

std::vector<std::string> texts(const Words& words) {
    return {words.begin(), words.end()};
}

/// Takes "(a, b, c)" off the end of `text`.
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

/// As "SHTG=1,18".
NumberedSprite readSprite(std::string_view word) {
    const Words sides = split(word, '=');
    if (sides.empty() || sides.size() > 2 || sides[0].size() != 4)
        throw Fault(R"(expected a sprite's four letters and its first frames, such as SHTG=1,18, not "{}")", word);
    NumberedSprite sprite{std::string(sides[0])};
    for (const std::string_view frame : sides.size() > 1 ? split(sides[1], ',') : Words())
        sprite.firstFrames.push_back(typeNumberIn(frame));
    return sprite;
}

class ProfileReader {
public:
    ProfileReader(const Choice& choice, std::span<const Section* const> sections)
        : sections_(sections), profile_{.choice = choice, .settings = settingsIn(sections)} {}

    Profile run() {
        profile_.keys = each("keys", 3, [](const Words& cells) {
            return KeyType{std::string(cells[0]), std::string(cells[1]), colourIn(cells[2])};
        });
        profile_.locks = each("locks", 4, [&](const Words& cells) { return lock(cells); });
        for (const auto& [name, colour] :
             each("categories", 2, [](const Words& cells) { return std::pair(cells[0], colourIn(cells[1])); }))
            colours_[name] = colour;
        profile_.things = byCategory(each("things", 8, [&](const Words& cells) { return thing(cells[0], cells); }));
        profile_.classes = each("classes", 8, [&](const Words& cells) {
            ThingType type = thing("0", cells);
            type.className = cells[0];
            return type;
        });
        for (const auto& [first, names] : each("sprites", 2, [](const Words& cells) {
                 std::vector<NumberedSprite> row;
                 std::ranges::transform(wordsOf(cells[1]), std::back_inserter(row), readSprite);
                 return std::pair(static_cast<std::size_t>(typeNumberIn(cells[0])), row);
             })) {
            profile_.sprites.resize(std::max(profile_.sprites.size(), first + names.size()));
            std::ranges::copy(names, profile_.sprites.data() + first);
        }
        profile_.specials = byCategory(each("specials", 7, [&](const Words& cells) { return special(cells); }));
        for (const Special& special : profile_.specials.all())
            if (special.isGeneralised())
                profile_.generalised.push_back(special.number);
        profile_.sectorTypes = byCategory(each("sector types", 4, [](const Words& cells) {
            return SectorType{entry(cells[0], cells), SectorBehaviour::parse(cells[3])};
        }));
        profile_.sectorTypeParts = each("sector type parts", 4, sectorTypePart);
        for (std::size_t kind = 0; kind < kFieldSections.size(); ++kind)
            profile_.fields[kind] = each(kFieldSections[kind], 6, readField);
        for (const auto& preset : each("presets", 3, [](const Words& cells) {
                 return std::pair(wordIn<PresetKind>(cells[0], kPresetKinds, "preset"), readPreset(cells));
             }))
            profile_.presets.insert(preset);
        profile_.fittings = each("fittings", 4, readFitting);
        profile_.standIns = each("materials", 3, [](const Words& cells) {
            return StandIn{std::string(cells[0]), nameIn(cells[1]), nameIn(cells[2])};
        });
        profile_.animations = each("animations", 3, [](const Words& cells) {
            return Animation{nameIn(cells[0]), nameIn(cells[1]),
                             cells[2].empty() ? Animation().tics : typeNumberIn(cells[2])};
        });
        for (const std::string_view tag : profile_.settings.words("boss tags"))
            profile_.bossTags.push_back(asNumber(tag).value_or(0));
        profile_.bossDeaths = each("boss deaths", 4, [&](const Words& cells) {
            return BossDeath{typeNumberIn(cells[1]), texts(wordsOf(cells[2])),
                             LineBehaviour::parse(cells[3], "", profile_.locks).resolve(0, {}, profile_.locks)};
        });
        for (const BossDeath& death : profile_.bossDeaths)
            if (death.action.tag != 0 && std::ranges::count(profile_.bossTags, death.action.tag) == 0)
                profile_.bossTags.push_back(death.action.tag);
        const Words limits = profile_.settings.words("ammunition");
        for (std::size_t kind = 0; kind < std::min(limits.size(), profile_.ammunitionLimits.size()); ++kind)
            profile_.ammunitionLimits[kind] = static_cast<std::int16_t>(asNumber(limits[kind]).value_or(0));
        profile_.jump = asNumber(profile_.settings.text("jump")).value_or(0);
        return std::move(profile_);
    }

private:
    /// A later row takes the place of an earlier one with the same first cell.
    template <class Read>
    std::vector<std::invoke_result_t<Read, Words>> each(std::string_view name, std::size_t cellCount,
                                                        const Read& read) const {
        std::vector<const Row*> rows;
        std::unordered_map<std::string_view, std::size_t> places;
        for (const Section* section : sections_) {
            for (const Row& row : section->name == name ? std::span(section->rows) : std::span<const Row>()) {
                const auto [place, isNew] = places.try_emplace(row.key(), rows.size());
                if (isNew)
                    rows.emplace_back();
                rows[place->second] = &row;
            }
        }
        std::vector<std::invoke_result_t<Read, Words>> results;
        results.reserve(rows.size());
        for (const Row* row : rows)
            results.push_back(row->blame([&] { return read(row->cells(cellCount)); }));
        return results;
    }

    static Entry entry(std::string_view number, const Words& cells) {
        if (cells[2].empty())
            throw Fault("a row here starts with a number, a category and a name, parted by |");
        return {typeNumberIn(number), std::string(cells[1]), std::string(cells[2])};
    }

    std::size_t keyNamed(std::string_view name) const {
        const auto found = std::ranges::find(profile_.keys, name, &KeyType::name);
        const auto place = static_cast<std::size_t>(found - profile_.keys.begin());
        if (found == profile_.keys.end())
            throw Fault(R"(no key is named "{}")", name);
        if (place >= std::numeric_limits<rules::KeySet>::digits)
            throw Fault("a game has at most {} keys", std::numeric_limits<rules::KeySet>::digits);
        return place;
    }

    LockType lock(const Words& cells) const {
        LockType type{typeNumberIn(cells[0]), std::string(cells[1]), std::string(cells[2])};
        std::size_t choices = 0;
        for (const std::string_view word : wordsOf(cells[3])) {
            rules::KeySet keys = 0;
            for (const std::string_view name : split(word, '/'))
                keys |= 1U << keyNamed(name);
            if (std::has_single_bit(keys))
                type.needs.all |= keys;
            else if (choices < type.needs.oneOf.size())
                type.needs.oneOf[choices++] = keys;
            else
                throw Fault("a lock has at most {} choices of keys", choices);
        }
        std::sort(type.needs.oneOf.rbegin(), type.needs.oneOf.rend());
        return type;
    }

    ThingType thing(std::string_view number, const Words& cells) const {
        ThingType type{entry(number, cells)};
        const std::string_view picture = cells[3];
        if (!picture.empty() && picture.size() != 5)
            throw Fault(R"(expected a sprite's four letters and its frame, such as TROOA, not "{}")", picture);
        type.sprite = picture.substr(0, 4);
        type.frame = picture.empty() ? 'A' : picture[4];
        type.radius = typeNumberIn(cells[4]);
        type.height = typeNumberIn(cells[5]);
        if (const auto found = colours_.find(cells[1]); found != colours_.end())
            type.colour = found->second;
        for (const std::string_view word : wordsOf(cells[6]))
            addTrait(type, word);
        type.arguments = readArguments(cells[7], false);
        return type;
    }

    void addTrait(ThingType& type, std::string_view word) const {
        const std::string_view value = word.substr(word.find('=') + 1);
        const auto* trait = std::ranges::find(kThingTraits, word, &decltype(kThingTraits)::value_type::first);
        if (word.starts_with("key=")) {
            type.key = static_cast<rules::KeySet>(1U << keyNamed(value));
            type.colour = profile_.keys[keyNamed(value)].colour;
        } else if (word.starts_with("ends=")) {
            type.endsMaps = texts(split(value, ','));
        } else if (word.starts_with("class=")) {
            type.className = value;
        } else if (word.starts_with("dehacked=")) {
            const Words numbers = split(value, ',');
            type.dehackedNumber = typeNumberIn(numbers.front());
            type.dehackedFrame = numbers.size() > 1 ? typeNumberIn(numbers[1]) : 0;
        } else if (trait != kThingTraits.end()) {
            type.*trait->second = true;
        } else if (!addPlayTrait(type, word)) {
            throw Fault(R"("{}" is no trait of a thing)", word);
        }
    }

    Special special(const Words& cells) const {
        const Words range = split(cells[0], '-');
        const bool withArguments = profile_.choice.withArguments;
        Special row{entry(range.front(), cells), typeNumberIn(range.back())};
        if (range.size() > 2 || row.last < row.number)
            throw Fault(R"(expected a number or a range such as 0x3400-0x37FF, not "{}")", cells[0]);
        row.scriptName = withArguments ? cells[3] : "";
        row.behaviour = LineBehaviour::parse(cells[4], withArguments ? "" : cells[3], profile_.locks);
        row.arguments = readArguments(cells[5], row.isGeneralised());
        for (const std::string_view word : wordsOf(cells[6]))
            row.equivalent.push_back(Formula::parse(word == "tag" ? "$1" : word, numberIn));
        if (row.equivalent.size() > Arguments().size() + 1)
            throw Fault("an equivalent has a special and at most five arguments");
        return row;
    }

    static SectorTypePart sectorTypePart(const Words& cells) {
        SectorTypePart part{{std::string(cells[1]), Argument::Type::Choice}, SectorBehaviour::parse(cells[3])};
        part.bits = typeNumberIn(cells[0]);
        if (part.bits == 0)
            throw Fault("a part takes at least one bit");
        std::string_view choices = cells[2];
        part.choices = choices.starts_with("choice(") ? takeChoices(choices)
                       : choices.empty()              ? std::vector<std::string>()
                                                      : texts(split(choices, ','));
        return part;
    }

    std::span<const Section* const> sections_;
    Profile profile_;
    std::map<std::string_view, std::uint32_t> colours_;
};

} // namespace

void checkNames(const Section& section) {
    if (std::ranges::count(kFieldSections, section.name) == 0)
        section.heading.blame([&] { return wordIn<int>(section.name, kOtherSections, "section, nor one of fields"); });
    for (const Row& row : section.name == "settings" ? std::span(section.rows) : std::span<const Row>())
        row.blame([&] { return wordIn<int>(row.cells(2)[0], kSettings, "setting"); });
}

Settings settingsIn(std::span<const Section* const> sections) {
    Settings settings;
    for (const Section* section : sections)
        for (const Row& row : section->name == "settings" ? std::span(section->rows) : std::span<const Row>())
            settings.set(row.key(), row.cells(2)[1]);
    return settings;
}

Profile readProfile(const Choice& choice, std::span<const Section* const> sections) {
    return ProfileReader(choice, sections).run();
}

} // namespace sw::profile
