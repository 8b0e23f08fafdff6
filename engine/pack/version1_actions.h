// Version 1 of the pack stores Doom's numbers for doors and exits. This lifts them to actions, for good: it is a part
// of that format, and does not follow any profile.
#pragma once

#include "rules/action.h"

#include <initializer_list>

namespace sw::pack {

inline constexpr std::uint16_t kHighestVersion1Special = 141;

/// Doors that ask for a key are doors like any other here, and what is neither a door nor an exit does nothing.
constexpr rules::Action version1Action(std::uint16_t number, std::uint16_t tag) {
    using rules::Effect;
    constexpr rules::Triggers kUse{.use = true};
    constexpr rules::Triggers kCross{.cross = true};
    const auto among = [number](std::initializer_list<std::uint16_t> numbers) {
        bool found = false;
        for (const std::uint16_t one : numbers)
            found |= one == number;
        return found;
    };
    const auto door = [&](Effect effect, rules::Triggers triggers) {
        const bool pushed = among({1, 26, 27, 28, 31, 32, 33, 34, 117, 118});
        const bool fast = number == 99 || (number >= 105 && number <= 137);
        return rules::Action{.effect = effect,
                             .byPlayer = triggers,
                             .aim = pushed ? rules::Aim::Behind : rules::Aim::Sectors,
                             .tag = pushed ? 0 : tag,
                             .speed = fast ? 4 * rules::kDoorSpeed : rules::kDoorSpeed};
    };
    if (among({11, 51}))
        return {Effect::Exit, kUse};
    if (among({52, 124}))
        return {Effect::Exit, kCross};
    if (among({1, 26, 27, 28, 29, 63, 111, 114, 117}))
        return door(Effect::DoorCycle, kUse);
    if (among({4, 90, 105, 108}))
        return door(Effect::DoorCycle, kCross);
    if (among({31, 32, 33, 34, 61, 99, 103, 112, 115, 118, 133, 134, 135, 136, 137}))
        return door(Effect::DoorOpen, kUse);
    if (among({2, 86, 106, 109}))
        return door(Effect::DoorOpen, kCross);
    if (number == 46)
        return door(Effect::DoorOpen, {.shot = true});
    return {};
}

} // namespace sw::pack
