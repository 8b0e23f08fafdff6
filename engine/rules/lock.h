// Which keys a locked line asks for.
#pragma once

#include <array>
#include <cstdint>

namespace sw::rules {

/// A bit for each of a game's keys, in the order of its profile.
using KeySet = std::uint16_t;

struct Lock {
    KeySet all = 0;                ///< Each of these is needed.
    std::array<KeySet, 3> oneOf{}; ///< So is one key of each of these that is not empty.

    constexpr bool opensWith(KeySet held) const {
        bool opens = (held & all) == all;
        for (const KeySet choice : oneOf)
            opens = opens && (choice == 0 || (held & choice) != 0);
        return opens;
    }
    /// Every key that is of any use for it.
    constexpr KeySet keys() const { return all | oneOf[0] | oneOf[1] | oneOf[2]; }

    friend constexpr bool operator==(const Lock&, const Lock&) = default;
};

} // namespace sw::rules
