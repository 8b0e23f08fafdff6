#include "level/art/cast.h"

#include "level/art/sprites.h"

#include <algorithm>
#include <bit>
#include <cassert>

namespace sw::art {
namespace {

enum class Motion : std::uint8_t { Still, Sways, Glows, Flickers };

struct Figure {
    std::string_view name; ///< The first three letters of its sprites' names. The fourth tells the hue.
    SpriteDrawing* draw;
    Motion motion = Motion::Still;
};

constexpr std::array kFigures = std::to_array<Figure>({
    {"KEY", keyCard, Motion::Glows},
    {"SKU", skullKey, Motion::Glows},
    {"PEL", pellet, Motion::Glows},
    {"ORB", orb, Motion::Glows},
    {"GEM", gem, Motion::Glows},
    {"KIT", smallKit},
    {"MED", largeKit},
    {"SHI", shield, Motion::Sways},
    {"VES", vest, Motion::Sways},
    {"SUI", suit, Motion::Sways},
    {"ROU", rounds},
    {"BOX", ammunitionBox},
    {"ROC", rocket},
    {"BAT", battery},
    {"PAC", backpack},
    {"BLA", blade, Motion::Sways},
    {"RIF", rifle, Motion::Sways},
    {"CAN", cannon, Motion::Sways},
    {"BAR", barrel},
    {"LAM", lamp, Motion::Flickers},
    {"WAX", candle, Motion::Flickers},
    {"COL", column},
    {"BOU", boulder},
    {"RUB", rubble},
    {"CHA", chain},
    {"SEN", sentry, Motion::Sways},
    {"PRO", prowler, Motion::Sways},
    {"WIS", wisp, Motion::Flickers},
});

struct Role {
    SpriteDrawing* draw = nullptr;
    Hue hue = Hue::Stone;
    float scale = 1;
};

constexpr std::size_t kHues = static_cast<std::size_t>(Hue::None);

/// Four letters.
std::string_view spriteName(const Figure& figure, Hue hue) {
    static constexpr auto kNames = [] {
        std::array<std::array<char, 4>, kFigures.size() * kHues> names{};
        for (std::size_t at = 0; at < names.size(); ++at) {
            std::ranges::copy(kFigures[at / kHues].name, names[at].begin());
            names[at].back() = static_cast<char>('A' + at % kHues);
        }
        return names;
    }();
    const auto& name =
        kNames[static_cast<std::size_t>(&figure - kFigures.data()) * kHues + static_cast<std::size_t>(hue)];
    return {name.data(), name.size()};
}

std::span<const profile::SpriteFrame> framesOf(Motion motion) {
    static constexpr std::array<profile::SpriteFrame, 2> kSways{{{'A', 14}, {'B', 14}}};
    static constexpr std::array<profile::SpriteFrame, 2> kGlows{{{'A', 12, true}, {'B', 12, true}}};
    static constexpr std::array<profile::SpriteFrame, 2> kFlickers{{{'A', 5, true}, {'B', 5, true}}};
    switch (motion) {
    case Motion::Sways: return kSways;
    case Motion::Glows: return kGlows;
    case Motion::Flickers: return kFlickers;
    case Motion::Still: break;
    }
    return {};
}

/// A game's second key of one colour is a skull.
Role keyRole(rules::KeySet key, const profile::Profile& profile) {
    constexpr std::array kKeyHues{Hue::Red,   Hue::Yellow, Hue::Blue,  Hue::Green, Hue::Orange, Hue::Purple, Hue::Cyan,
                                  Hue::White, Hue::Gold,   Hue::Steel, Hue::Wood,  Hue::Sand,   Hue::Moss};
    const auto index = static_cast<std::size_t>(std::countr_zero(key));
    if (index >= profile.keys.size())
        return {keyCard, Hue::White};
    const std::uint32_t colour = profile.keys[index].colour;
    const std::span earlier = std::span(profile.keys).first(index);
    const bool isSecond = std::ranges::count(earlier, colour, &profile::KeyType::colour) > 0;
    return {isSecond ? skullKey : keyCard,
            std::ranges::min(kKeyHues, {}, [&](Hue hue) { return distanceBetween(colourOf(hue), Rgb::of(colour)); })};
}

Role armsRole(const rules::Gift& gift) {
    struct Calibre {
        Hue hue;
        int boxed; ///< So many come in a box.
        SpriteDrawing* loose;
        SpriteDrawing* weapon;
    };
    constexpr std::array<Calibre, std::tuple_size_v<rules::Ammunition>> kCalibres{{{Hue::Gold, 30, rounds, rifle},
                                                                                   {Hue::Red, 10, rounds, rifle},
                                                                                   {Hue::Cyan, 50, battery, cannon},
                                                                                   {Hue::Orange, 3, rocket, cannon}}};
    for (std::size_t kind = 0; kind < kCalibres.size(); ++kind) {
        const Calibre& calibre = kCalibres[kind];
        if (gift.ammunition[kind] == 0)
            continue;
        if (gift.weapon != 0)
            return {calibre.weapon, calibre.hue};
        return {gift.ammunition[kind] >= calibre.boxed ? ammunitionBox : calibre.loose, calibre.hue};
    }
    return {blade, Hue::Wood};
}

Role giftRole(const rules::Gift& gift) {
    constexpr int kMorsel = 5;
    constexpr int kLargeKit = 20;
    constexpr int kWhole = 100;
    if (gift.backpack)
        return {backpack, Hue::Wood};
    if (gift.weapon != 0 || gift.ammunition != rules::Ammunition())
        return armsRole(gift);
    if (gift.shieldTics > 0)
        return {orb, Hue::Green};
    if (gift.suitTics > 0)
        return {suit, Hue::Yellow};
    if (gift.health >= kWhole && gift.armour > 0)
        return {orb, Hue::Orange};
    if (gift.health >= kWhole)
        return {orb, gift.healthLimit > kWhole ? Hue::Blue : Hue::Red};
    if (gift.health >= kMorsel)
        return {gift.health >= kLargeKit ? largeKit : smallKit, Hue::Green};
    if (gift.health > 0)
        return {pellet, Hue::Yellow};
    if (gift.armour >= kMorsel)
        return {vest, gift.armour > kWhole ? Hue::Blue : Hue::Green};
    if (gift.armour > 0)
        return {shield, Hue::Green};
    return {gem, Hue::Purple};
}

Role roleOf(const profile::ThingType& type, const profile::Profile& profile) {
    constexpr int kBroad = 24; ///< A radius.
    const float stature = std::clamp(static_cast<float>(type.height) / doom::kPlayerHeight, 0.5F, 2.0F);
    if (type.key != 0)
        return keyRole(type.key, profile);
    if (type.isPickup)
        return giftRole(type.gift);
    if (type.isStart)
        return {sentry, Hue::Green};
    if (type.isMonster && type.bright)
        return {wisp, Hue::Lava};
    if (type.isMonster)
        return type.radius > kBroad ? Role{prowler, Hue::Purple, stature} : Role{sentry, Hue::Red, stature};
    if (type.frailty.blast > 0)
        return {barrel, Hue::Red};
    if (type.hangs)
        return {chain, Hue::Steel, stature};
    if (type.bright)
        return {type.solid ? lamp : candle, Hue::Lava};
    if (type.solid)
        return {type.radius > kBroad ? boulder : column, Hue::Stone};
    return {rubble, Hue::Stone};
}

} // namespace

void addSprites(Resources& resources) {
    for (const Figure& figure : kFigures) {
        for (std::size_t index = 0; index < kHues; ++index) {
            const auto hue = static_cast<Hue>(index);
            for (int frame = 0; frame < (figure.motion == Motion::Still ? 1 : 2); ++frame) {
                const std::string lump = std::string(spriteName(figure, hue)) + static_cast<char>('A' + frame) + '0';
                resources.addSprite(doomName(lump),
                                    [draw = figure.draw, hue, frame](Resources::Keeping) { return draw(hue, frame); });
            }
        }
    }
}

SpriteChoice castAs(const profile::ThingType& type, const profile::Profile& profile) {
    if (type.sprite.empty())
        return {};
    const Role role = roleOf(type, profile);
    const auto* figure = std::ranges::find(kFigures, role.draw, &Figure::draw);
    assert(figure != kFigures.end());
    return {spriteName(*figure, role.hue), 'A', framesOf(figure->motion), role.scale, role.scale};
}

} // namespace sw::art
