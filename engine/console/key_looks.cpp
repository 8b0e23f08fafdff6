#include "console/key_looks.h"

#include "console/hardware.h"

#include <bit>

namespace sw::console {
namespace {

constexpr std::array kKeyColours = std::to_array<KeyColour>({{inkOf(Hue::Blue), inkOf(Hue::Sky), "blue"},
                                                             {kAccent, kAccent, "yellow"},
                                                             {kAlarm, kAlarm, "red"},
                                                             {inkOf(Hue::Green), inkOf(Hue::Green), "green"},
                                                             {kWhite, kWhite, "silver"}});

/// How far apart their hues are, however dark the first is.
int hueDistance(Rgb colour, Rgb bright) {
    const int peak = std::max({int{colour.red}, int{colour.green}, int{colour.blue}, 1});
    const auto gap = [peak](int part, int other) { return __builtin_abs(part * 255 / peak - other); };
    return gap(colour.red, bright.red) + gap(colour.green, bright.green) + gap(colour.blue, bright.blue);
}

const KeyColour& nearestKeyColour(Rgb colour) {
    return *std::ranges::min_element(kKeyColours, {},
                                     [&](const KeyColour& key) { return hueDistance(colour, palette()[key.ink]); });
}

} // namespace

const KeyColour* colourOfKeys(const pack::LevelArt& art, rules::KeySet keys) {
    const KeyColour* shared = nullptr;
    for (std::uint32_t key = 0; keys >> key != 0; ++key) {
        if ((keys >> key & 1) == 0)
            continue;
        const KeyColour* own = &nearestKeyColour(art.keyColour(key));
        if (shared && shared != own)
            return nullptr;
        shared = own;
    }
    return shared;
}

rules::KeySet missingKeys(const rules::Lock& lock, rules::KeySet held) {
    if (const auto missing = static_cast<rules::KeySet>(lock.all & ~held); missing != 0)
        return std::bit_floor(missing);
    for (const rules::KeySet choice : lock.oneOf)
        if (choice != 0 && (choice & held) == 0)
            return choice;
    return 0;
}

} // namespace sw::console
