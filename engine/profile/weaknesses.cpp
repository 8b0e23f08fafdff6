#include "profile/weaknesses.h"

#include "profile/cells.h"
#include "profile/profile_text.h"

#include <algorithm>

namespace sw::profile {
namespace {

constexpr auto kWeaknessSettings = std::to_array<std::string_view>(
    {"stops at", "goes wrong at", "thing tables", "thing tables of any skill", "needed things", "foreign monsters",
     "deathmatch starts", "polyobject anchor", "usual stride", "strides"});

/// In the order of `Weakness`.
constexpr auto kWeaknessWords = std::to_array<std::string_view>({"scrollers",
                                                                 "lifts",
                                                                 "ceilings",
                                                                 "higher-neighbours",
                                                                 "touched-specials",
                                                                 "tagged-things",
                                                                 "tagged-lines",
                                                                 "width",
                                                                 "records",
                                                                 "blockmap",
                                                                 "savegame",
                                                                 "map-number",
                                                                 "episode",
                                                                 "texture-bytes",
                                                                 "visplanes",
                                                                 "drawsegs",
                                                                 "openings",
                                                                 "sprites",
                                                                 "solid-segs",
                                                                 "unknown-thing",
                                                                 "unknown-sector-type",
                                                                 "unknown-picture",
                                                                 "unknown-colour-map",
                                                                 "foreign-monster",
                                                                 "thing-tables",
                                                                 "lone-thing",
                                                                 "few-deathmatch-starts",
                                                                 "stuck-things",
                                                                 "door-on-wall",
                                                                 "broken-donut",
                                                                 "broken-stairs",
                                                                 "untagged-scroller",
                                                                 "broken-polyobject",
                                                                 "missing-patch",
                                                                 "missing-switch",
                                                                 "missing-sprite",
                                                                 "missing-rotation",
                                                                 "sprite-clash",
                                                                 "bad-animation",
                                                                 "image-patch",
                                                                 "medusa",
                                                                 "tutti-frutti",
                                                                 "first-texture"});
static_assert(kWeaknessWords.size() == static_cast<std::size_t>(Weakness::FirstTexture) + 1);

/// "lifts=30" is "lifts" and 30. Without a number, it is 0.
std::pair<std::string_view, int> nameAndNumberIn(std::string_view word) {
    const std::size_t sign = word.find('=');
    return {word.substr(0, sign), sign == std::string_view::npos ? 0 : numberIn(word.substr(sign + 1))};
}

std::map<int, int> numbersByTypeIn(std::string_view text) {
    std::map<int, int> numbers;
    for (const std::string_view word : wordsOf(text)) {
        const auto [type, number] = nameAndNumberIn(word);
        numbers[numberIn(type)] = number;
    }
    return numbers;
}

void addThingTables(std::vector<ThingTable>& tables, std::string_view text, bool onAnySkill) {
    for (const std::string_view word : wordsOf(text)) {
        const auto [types, size] = nameAndNumberIn(word);
        const std::size_t dash = types.find('-');
        const int first = numberIn(types.substr(0, dash));
        const int last = dash == std::string_view::npos ? first : numberIn(types.substr(dash + 1));
        tables.push_back({first, last, size, onAnySkill});
    }
}

int numberOrZeroIn(std::string_view text) {
    return text.empty() ? 0 : numberIn(text);
}

} // namespace

Weaknesses::Weaknesses(const Settings& settings)
    : neededThings(numbersByTypeIn(settings.text("needed things"))),
      fewestDeathmatchStarts(numberOrZeroIn(settings.text("deathmatch starts"))),
      polyobjectAnchor(numberOrZeroIn(settings.text("polyobject anchor"))),
      stopsPast_(limitsIn(settings.text("stops at"))), goesWrongPast_(limitsIn(settings.text("goes wrong at"))),
      strides_(numbersByTypeIn(settings.text("strides"))), usualStride_(numberOrZeroIn(settings.text("usual stride"))) {
    addThingTables(thingTables, settings.text("thing tables"), false);
    addThingTables(thingTables, settings.text("thing tables of any skill"), true);
    for (const std::string_view word : settings.words("foreign monsters"))
        foreignMonsters.push_back(numberIn(word));
}

bool Weaknesses::isSetting(std::string_view key) {
    return std::ranges::count(kWeaknessSettings, key) > 0;
}

void Weaknesses::checkSetting(std::string_view key, std::string_view value) {
    Settings alone;
    alone.set(key, value);
    [[maybe_unused]] const Weaknesses read(alone);
}

Weaknesses::Limits Weaknesses::limitsIn(std::string_view text) {
    Limits limits;
    for (const std::string_view word : wordsOf(text)) {
        const auto [name, most] = nameAndNumberIn(word);
        limits[wordIn<std::size_t>(name, kWeaknessWords, "weakness")] = most;
    }
    return limits;
}

Harm Weaknesses::harmOf(Weakness weakness, std::int64_t amount) const {
    const auto isPast = [&](const Limits& limits) {
        const std::optional<int>& most = limits[static_cast<std::size_t>(weakness)];
        return most && amount > *most;
    };
    if (isPast(stopsPast_))
        return Harm::Stops;
    return isPast(goesWrongPast_) ? Harm::GoesWrong : Harm::None;
}

std::optional<int> Weaknesses::limitOf(Weakness weakness) const {
    const auto place = static_cast<std::size_t>(weakness);
    return goesWrongPast_[place] ? goesWrongPast_[place] : stopsPast_[place];
}

int Weaknesses::strideOf(int type) const {
    const auto found = strides_.find(type);
    return found == strides_.end() ? usualStride_ : found->second;
}

} // namespace sw::profile
