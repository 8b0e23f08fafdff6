// The three things that are done to each pair of a record's field and its meaning: reading, writing and checking.
#pragma once

#include "pack/records.h"
#include "world/fixed.h"

#include <algorithm>
#include <array>

namespace sw::pack {

struct FieldReader {
    template <class Stored, class Meant>
    void number(const Stored& stored, Meant& meant) const {
        meant = stored;
    }
    void length(std::int16_t stored, world::Fixed& meant) const { meant = world::units(stored); }
    void index(std::uint16_t stored, std::uint32_t& meant) const { meant = widened(stored); }
    /// The stored number is its place among `choices`.
    template <class Choice, std::size_t kCount>
    void choice(std::uint8_t stored, Choice& meant, const std::array<Choice, kCount>& choices) const {
        meant = choices[stored];
    }
    /// From the lowest bit.
    template <class... Flags>
    void flags(std::uint32_t stored, Flags&... meant) const {
        ((meant = (stored & 1) != 0, stored >>= 1), ...);
    }
};

struct FieldWriter {
    template <class Stored, class Meant>
    void number(Stored& stored, const Meant& meant) const {
        stored = static_cast<Stored>(meant);
    }
    void length(std::int16_t& stored, world::Fixed meant) const { number(stored, world::wholeUnits(meant)); }
    void index(std::uint16_t& stored, std::uint32_t meant) const { number(stored, meant); }
    template <class Choice, std::size_t kCount>
    void choice(std::uint8_t& stored, Choice meant, const std::array<Choice, kCount>& choices) const {
        number(stored, std::ranges::find(choices, meant) - choices.begin());
    }
    template <class Stored>
    void flags(Stored& stored, auto... meant) const {
        std::uint32_t bits = 0;
        std::uint32_t next = 1;
        for (const bool isSet : {meant...}) {
            bits |= isSet ? next : 0;
            next <<= 1;
        }
        number(stored, bits);
    }
};

struct FieldChecker : FieldReader {
    template <class Choice, std::size_t kCount>
    void choice(std::uint8_t stored, Choice& /*meant*/, const std::array<Choice, kCount>& /*choices*/) {
        allKnown = allKnown && stored < kCount;
    }

    bool allKnown = true;
};

} // namespace sw::pack
