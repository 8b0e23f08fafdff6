#include "profile/play_traits.h"

#include "profile/profile_text.h"

#include <algorithm>

namespace sw::profile {
namespace {

constexpr int kMostWeapons = 15;
constexpr int kBestArmour = 2;

std::int16_t countIn(std::string_view text, int most = INT16_MAX) {
    const int count = numberIn(text);
    if (count < 0 || count > most)
        throw Fault("expected a number from 0 to {}, not {}", most, count);
    return static_cast<std::int16_t>(count);
}

/// As "B6", or "B6*" for one in full light.
SpriteFrame frameIn(std::string_view text) {
    const bool bright = text.ends_with('*');
    const std::string_view plain = text.substr(0, text.size() - (bright ? 1 : 0));
    const std::optional<int> tics = plain.empty() ? std::nullopt : asNumber(plain.substr(1));
    if (!tics || *tics < 1 || *tics > INT16_MAX)
        throw Fault(R"(expected a frame's letter and its tics, such as B6, not "{}")", text);
    return {plain[0], *tics, bright};
}

} // namespace

bool addPlayTrait(ThingType& type, std::string_view word) {
    const std::size_t equals = word.find('=');
    const std::string_view name = word.substr(0, equals);
    const Words values = equals == std::string_view::npos ? Words() : split(word.substr(equals + 1), ',');
    const auto is = [&](std::string_view trait, std::size_t count) {
        if (name == trait && values.size() != count)
            throw Fault(R"({} takes {} numbers, parted by commas, but "{}" has {})", trait, count, word, values.size());
        return name == trait;
    };
    rules::Gift& gift = type.gift;
    if (name == "frames") {
        std::ranges::transform(values, std::back_inserter(type.frames), frameIn);
    } else if (is("heals", 2)) {
        gift.health = countIn(values[0]);
        gift.healthLimit = countIn(values[1]);
    } else if (is("armour", 3)) {
        gift.armour = countIn(values[0]);
        gift.armourLimit = countIn(values[1]);
        gift.armourClass = static_cast<std::uint8_t>(countIn(values[2], kBestArmour));
    } else if (is("ammunition", gift.ammunition.size())) {
        std::ranges::transform(values, gift.ammunition.begin(), [](std::string_view text) { return countIn(text); });
    } else if (is("weapon", 1)) {
        gift.weapon = static_cast<std::uint8_t>(countIn(values[0], kMostWeapons));
    } else if (is("suit", 1)) {
        gift.suitTics = countIn(values[0]);
    } else if (is("shield", 1)) {
        gift.shieldTics = countIn(values[0]);
    } else if (is("backpack", 0)) {
        gift.backpack = true;
    } else if (is("always-taken", 0)) {
        gift.alwaysTaken = true;
    } else if (is("hit-points", 1)) {
        type.hitPoints = countIn(values[0]);
    } else if (is("drops", 1)) {
        type.drops = countIn(values[0]);
    } else if (is("deathmatch", 0)) {
        type.deathmatchOnly = true;
    } else if (is("frail", 3)) {
        type.frailty = {countIn(values[0]), countIn(values[1], INT16_MAX / 2), countIn(values[2])};
    } else {
        return false;
    }
    return true;
}

} // namespace sw::profile
