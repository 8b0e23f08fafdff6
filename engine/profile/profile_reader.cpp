#include "profile/profile_reader.h"

#include "profile/by_category.h"
#include "profile/cells.h"
#include "profile/play_traits.h"
#include "profile/weaknesses.h"

#include <algorithm>

namespace sw::profile {
namespace {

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
                                                            "bare specials",
                                                            "unlisted things",
                                                            "unlisted namespaces",
                                                            "sector equivalents",
                                                            "untagged",
                                                            "things from",
                                                            "secret exits",
                                                            "reads",
                                                            "archive filters",
                                                            "ammunition",
                                                            "ammunition names",
                                                            "switches",
                                                            "needed switches",
                                                            "own lumps",
                                                            "things pass over"});

/// In the order of `PresetKind`.
constexpr auto kPresetKinds =
    std::to_array<std::string_view>({"door", "switch exit", "walk exit", "switch lift", "walk lift", "switch open",
                                     "switch cycle", "switch lower", "switch raise", "teleport"});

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
                                                                {"flight", &Traits::givesFlight},
                                                                {"pushes", &Traits::pushes},
                                                                {"pulls", &Traits::pulls},
                                                                {"polyobject", &Traits::isPolyobjectPart}});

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
    for (const Row& row : section.name == "settings" ? std::span(section.rows) : std::span<const Row>()) {
        row.blame([&] {
            if (Weaknesses::isSetting(row.key()))
                Weaknesses::checkSetting(row.key(), row.cells(2)[1]);
            else
                wordIn<int>(row.cells(2)[0], kSettings, "setting");
        });
    }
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
