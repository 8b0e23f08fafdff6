// A list of rising line indices, stored as the steps from each to the next, from 0. A step below 128 takes one byte.
// Any other takes two, high byte first, with the top bit set.
#pragma once

#include "pack/level_view.h"
#include "world/blocks.h"

namespace sw::pack {

inline constexpr std::uint8_t kLongStep = 0x80;

/// A list's bytes run up to the first of the next list, or to the last of all. Stops when `visit` returns false, and
/// returns whether it never did.
template <class List, class Byte>
bool forEachListedLine(Section<List> lists, std::uint32_t index, Section<Byte> bytes, auto visit) {
    const std::uint32_t end = index + 1 < lists.size() ? lists[index + 1].firstByte : bytes.size();
    std::uint32_t line = 0;
    for (std::uint32_t at = lists[index].firstByte; at < end;) {
        std::uint32_t step = bytes[at++].byte;
        if (step >= kLongStep && at < end)
            step = (step - kLongStep) << 8 | bytes[at++].byte;
        line += step;
        if (!visit(line))
            return false;
    }
    return true;
}

/// The order in which a pack lists blocks.
constexpr bool comesBefore(world::Block one, world::Block other) {
    return one.row < other.row || (one.row == other.row && one.column < other.column);
}

} // namespace sw::pack
