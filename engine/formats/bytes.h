// Little-endian fields, as WADs and flash packs store them.
#pragma once

#include "level/material.h"

#include <cassert>
#include <string>
#include <string_view>

namespace sw::formats {

using Bytes = std::string;
using ByteView = std::string_view;

inline bool holds(ByteView bytes, std::size_t offset, std::size_t count) {
    return offset <= bytes.size() && count <= bytes.size() - offset;
}

/// Reads fields in turn. The caller has made sure that they are there.
class ByteReader {
public:
    explicit ByteReader(ByteView bytes, std::size_t offset = 0) : rest_(bytes.substr(offset)) {}

    std::uint8_t u8() { return static_cast<std::uint8_t>(take(1)[0]); }
    std::uint16_t u16() {
        const ByteView pair = take(2);
        return static_cast<std::uint16_t>(static_cast<std::uint8_t>(pair[0]) | static_cast<std::uint8_t>(pair[1]) << 8);
    }
    std::int16_t i16() { return static_cast<std::int16_t>(u16()); }
    std::uint32_t u32() {
        const std::uint32_t low = u16();
        return low | std::uint32_t{u16()} << 16;
    }
    DoomName name() { return doomName(take(DoomName{}.size())); }

    ByteView take(std::size_t count) {
        assert(count <= rest_.size());
        const ByteView taken(rest_.data(), count);
        rest_.remove_prefix(count);
        return taken;
    }

private:
    ByteView rest_;
};

/// Appends the low 16 bits of each value.
template <class... Values>
void put16(Bytes& bytes, Values... values) {
    ((bytes += static_cast<char>(values), bytes += static_cast<char>(values >> 8)), ...);
}

inline void put32(Bytes& bytes, std::size_t value) {
    put16(bytes, value, value >> 16);
}

inline void putName(Bytes& bytes, const DoomName& name) {
    bytes.append(name.data(), name.size());
}

} // namespace sw::formats
